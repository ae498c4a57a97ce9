import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { lastingSecret } from '../../accounts/signing-secret';
import type { GameNode } from '../games';

/** No I, O, 0 or 1, since a code is copied from paper. Its 32 signs share out a byte evenly. */
const SIGNS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
const HALF = 4;

function bare(code: string): Buffer {
  return Buffer.from(code.toUpperCase().replace(/[\s-]/g, ''));
}

/** The codes that let someone with no account keep score. They are worked out from one secret, and never stored. */
@Injectable()
export class TableCodes {
  private secret: string | undefined;

  constructor(private readonly database: Database) {}

  /** One for all of a fixture's boards, so that it can be printed before they are seated. */
  ofFixture(id: string): Promise<string> {
    return this.codeFor(`fixture/${id}`);
  }

  ofGame({ id, summary: { board } }: GameNode): Promise<string> {
    return board ? this.ofFixture(board.fixture) : this.codeFor(`game/${id}`);
  }

  async fits(game: GameNode, code: string): Promise<boolean> {
    const [given, right] = [bare(code), bare(await this.ofGame(game))];
    return given.length === right.length && timingSafeEqual(given, right);
  }

  private async codeFor(place: string): Promise<string> {
    this.secret ??= await lastingSecret(this.database.prisma, 'table-codes', randomBytes(32).toString('hex'));
    const bytes = createHmac('sha256', this.secret).update(place).digest();
    const signs = [...bytes.subarray(0, 2 * HALF)].map((byte) => SIGNS.charAt(byte % SIGNS.length)).join('');
    return `${signs.slice(0, HALF)}-${signs.slice(HALF)}`;
  }
}
