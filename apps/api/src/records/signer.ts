import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { signingKeyFrom, type SigningKey } from '@spellkeeper/record';
import { lastingSecret } from '../accounts/signing-secret';

/** Holds the key that signs whatever this server exports. */
@Injectable()
export class Signer {
  private known: SigningKey | undefined;

  constructor(private readonly database: Database) {}

  async key(): Promise<SigningKey> {
    return (this.known ??= signingKeyFrom(
      await lastingSecret(this.database.prisma, 'record-signing-key', randomBytes(32).toString('hex')),
    ));
  }
}
