import { Args, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { SigningKey } from '@spellkeeper/record';
import type { VisibleEvent } from '../games/game-sight';
import { gameStream } from '../games/game-stream';
import { refusalAnswer, type Answer } from '../graphql/answer';
import { Records, type RecordFile } from './records';
import { Signer } from './signer';

@Resolver('GameEvent')
export class RecordsResolver {
  constructor(
    private readonly records: Records,
    private readonly signer: Signer,
  ) {}

  @Query()
  async gameRecord(@Args('game') game: string): Promise<Answer<RecordFile>> {
    const record = await this.records.of(game);
    return record.ok ? { __typename: 'SignedFile', ...record.value } : refusalAnswer(record.refusal);
  }

  @Query()
  async signingKey(): Promise<Omit<SigningKey, 'sign'>> {
    const { publicKey, fingerprint } = await this.signer.key();
    return { publicKey, fingerprint };
  }

  /** Browsers hash the bodies that they are sent, which spares a move the cost and proves more. */
  @ResolveField()
  sealedDigest(event: VisibleEvent): string | null {
    const upgraded = event.schemaVersion <= (gameStream.events[event.type]?.upgrades.length ?? 0);
    return event.body === null || upgraded ? event.digest() : null;
  }
}
