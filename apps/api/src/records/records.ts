import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { isHostEvent, isNameOnly } from '@spellkeeper/game';
import { Ledger, readEvent, type StoredEvent } from '@spellkeeper/ledger';
import { writeRecord, type FormerIds } from '@spellkeeper/record';
import DataLoader from 'dataloader';
import { Names } from '../accounts/names';
import { GameSight } from '../games/game-sight';
import { gameStream, NO_SUCH_GAME } from '../games/game-stream';
import { Games } from '../games/games';
import { Signer } from './signer';

export interface RecordFile {
  readonly fileName: string;
  readonly text: string;
}

interface FormerGuest {
  readonly playerId: string;
  readonly guestPlayerIds: readonly string[];
}

/** Writes the records of finished games. */
@Injectable()
export class Records {
  /** For each game's senders, those who used to be guests among them. */
  private readonly formerGuests = new DataLoader<readonly string[], FormerGuest[]>(
    async (games) => {
      const found = await this.formerGuestsAmong([...new Set(games.flat())]);
      return games.map((senders) =>
        found.filter(
          ({ playerId, guestPlayerIds }) =>
            senders.includes(playerId) && guestPlayerIds.some((id) => senders.includes(id)),
        ),
      );
    },
    { cache: false },
  );

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly games: Games,
    private readonly sight: GameSight,
    private readonly names: Names,
    private readonly signer: Signer,
  ) {}

  async of(id: string): Promise<Checked<RecordFile>> {
    const summary = (await this.games.fold(id))?.summary;
    if (!summary) return NO_SUCH_GAME;
    if (summary.status === 'cancelled')
      return refuse('game-cancelled', 'This game was called off, so it has no record.');
    if (summary.status !== 'finished')
      return refuse('game-not-over', 'This game has no record yet, since its seed is secret until it ends.');

    const events = await this.ledger.history(gameStream, id);
    // A record can be passed to anyone, so it holds only what a stranger may read.
    const seen = await this.sight.events(id, events, null);
    if (seen.some(({ body }) => body === null))
      return refuse('still-secret', 'Part of this game is still secret, so it has no record yet.');

    const players = summary.seats.flatMap(({ player }) => player ?? []);
    const names = await Promise.all(
      players.map(async (player) => [player, await this.names.load(player)] as const),
    );
    const history = { game: id, events, formerIds: await this.formerIdsIn(events) };
    const text = writeRecord(history, Object.fromEntries(names), await this.signer.key());
    return valid({ fileName: `${summary.rules}-${id}.json`, text });
  }

  /** Of the guests that each sender used to be, and the names that they had claimed, only those who came to this game. */
  async formerIdsIn(events: readonly StoredEvent[]): Promise<FormerIds> {
    const lastSent = new Map(events.map(({ sender, position }) => [sender, position]));
    const senders = [...lastSent.keys()];
    const created = events[0] && readEvent(gameStream, events[0]);
    const seated = created && isHostEvent(created) && created.type === 'GameCreated' ? created.seats : [];
    const names = seated.flatMap(({ player }) => (player && isNameOnly(player) ? player : []));
    const { namedPlayer } = this.database.prisma;
    const [users, claims] = await Promise.all([
      this.formerGuests.load(senders),
      names.length > 0 ? namedPlayer.findMany({ where: { id: { in: names } }, orderBy: { id: 'asc' } }) : [],
    ]);
    const former = new Map(
      users.map(({ playerId, guestPlayerIds }) => [
        playerId,
        guestPlayerIds.filter((id) => lastSent.has(id)),
      ]),
    );
    for (const { id, account, claimed } of claims) {
      if (account && claimed && claimed < (lastSent.get(account) ?? 0))
        former.set(account, [...(former.get(account) ?? []), id]);
    }
    return Object.fromEntries(former);
  }

  /** An erased account's guest ids outlive it. */
  private formerGuestsAmong(senders: string[]): Promise<FormerGuest[]> {
    return this.database.prisma.$queryRaw`
      SELECT "playerId", "guestPlayerIds" FROM "User" WHERE "playerId" = ANY(${senders}) AND "guestPlayerIds" && ${senders}
      UNION SELECT "id", "guestIds" FROM "Departure" WHERE "id" = ANY(${senders}) AND "guestIds" && ${senders}
      ORDER BY "playerId"`;
  }
}
