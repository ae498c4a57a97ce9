import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Names } from '../accounts/names';
import { downloadPath, Downloads } from '../downloads/downloads';
import { summaryIn } from '../games/games.projection';
import type { Actor } from '../policy/actor';
import { Ties } from './ties';

const KIND = 'account';
export const OWN_DATA_PATH = `${downloadPath(KIND, 'mine')}.json`;

/** All that the server keeps about one person, as a file for them alone. */
@Injectable()
export class OwnData implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly downloads: Downloads,
    private readonly names: Names,
    private readonly ties: Ties,
  ) {}

  onModuleInit(): void {
    this.downloads.offer(KIND, async ({ id, actor, origin }) =>
      actor && id === 'mine' ? { name: 'My Spellkeeper data', json: await this.of(actor, origin) } : null,
    );
  }

  private async of(actor: Actor, origin: string): Promise<object> {
    const ids = [...actor.playerIds];
    const player = { in: ids };
    const { prose, notice, noticeChoice, accuracy } = this.database.prisma;
    return {
      format: 'spellkeeper-account',
      formatVersion: 1,
      account: await this.account(actor),
      ...(await this.places(actor)),
      games: await this.games(ids, origin),
      accuracy: await accuracy.findMany({ where: { player }, orderBy: { endedAt: 'asc' } }),
      writings: await prose.findMany({ where: { author: player }, select: { stream: true, text: true } }),
      notices: await notice.findMany({
        where: { player },
        select: { kind: true, about: true, at: true, read: true, mailedAt: true },
        orderBy: { id: 'asc' },
      }),
      noticeChoices: await noticeChoice.findMany({ where: { player }, omit: { player: true } }),
      commands: await this.commands(ids),
    };
  }

  /** Nothing here would let its reader sign in. */
  private async account({ id, playerIds }: Actor): Promise<object> {
    const { email, isAnonymous, ...account } = await this.database.prisma.user.findUniqueOrThrow({
      where: { playerId: id },
      select: {
        email: true,
        isAnonymous: true,
        isAdministrator: true,
        createdAt: true,
        sessions: { select: { createdAt: true, expiresAt: true } },
        apiTokens: { select: { name: true, createdAt: true, usedAt: true } },
      },
    });
    return { name: await this.names.load(id), email: isAnonymous ? null : email, playerIds, ...account };
  }

  private async places(actor: Actor): Promise<object> {
    const { teams, clubsRun, leaguesRun, deputyOf } = await this.ties.of(actor.playerIds);
    const named = (ids: readonly string[]): Promise<object[]> =>
      Promise.all(ids.map(async (id) => ({ id, name: await this.names.load(id) })));
    return {
      teams: teams.map(({ id, name, roster, captain }) => ({
        id,
        name,
        isMember: roster.includes(actor.id),
        isCaptain: captain === actor.id,
      })),
      secretaryOf: await named(clubsRun.map(({ id }) => id)),
      organiserOf: await named(leaguesRun.map(({ id }) => id)),
      deputyOf: await named(deputyOf),
    };
  }

  private async games(ids: readonly string[], origin: string): Promise<object[]> {
    const games = (await this.ties.games(ids)).map(async (row) => {
      const { rules, status, createdAt, seats, scores } = summaryIn(row);
      const players = seats.map(async ({ player }, seat) => ({
        name: player && (await this.names.load(player)),
        isYou: player !== null && ids.includes(player),
        score: scores[seat],
      }));
      const url = `${origin}/games/${row.id}`;
      return {
        id: row.id,
        url,
        rules,
        status,
        createdAt: new Date(createdAt),
        seats: await Promise.all(players),
      };
    });
    return Promise.all(games);
  }

  /** Without their events, which may hold what the sender may not read, such as the tiles that a move drew. */
  private commands(ids: readonly string[]): Promise<object[]> {
    return this.database.prisma.$queryRaw`
      SELECT to_timestamp("at" / 1000.0) AS "at", "commandName" AS "command", "stream" FROM "Event"
      WHERE "sender" = ANY(${ids}) AND "ordinal" = 0 ORDER BY "position"`;
  }
}
