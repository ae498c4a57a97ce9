import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Ledger } from '@spellkeeper/ledger';
import { wxyzaerds, type RolledDie } from '@spellkeeper/wxyzaerds';
import { gameStream } from '../games/game-stream';
import { Games, type GameNode } from '../games/games';
import { isCompetitive } from './contest';
import { wxyzaerdsIn } from './wxyzaerds-state';

export interface Contest extends GameNode {
  readonly version: number;
  /** Null between hands. */
  readonly dice: readonly RolledDie[] | null;
}

interface Known {
  readonly position: number;
  readonly contests: readonly Contest[];
}

/** Past this, reading every game in progress is less work than finding those that changed. */
const MOST_EVENTS_BEHIND = 20_000;

function isContest({ summary }: GameNode): boolean {
  return summary.status === 'playing' && summary.rules === wxyzaerds.name && isCompetitive(summary);
}

/** The competitive games of Wxyzaerds that are in progress. Only those that changed since the last asking are read. */
@Injectable()
export class Contests {
  private latest: Promise<Known | null> = Promise.resolve(null);

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly games: Games,
  ) {}

  async inProgress(): Promise<readonly Contest[]> {
    const updated = this.latest.then((known) => this.update(known));
    this.latest = updated.catch(() => null);
    return (await updated).contests;
  }

  private async update(known: Known | null): Promise<Known> {
    const position = await this.ledger.head();
    if (!known || position - known.position > MOST_EVENTS_BEHIND)
      return { position, contests: await this.contestsAmong(await this.games.playing()) };
    if (position === known.position) return known;

    const changed = await this.gamesChangedSince(known.position);
    const nodes = await Promise.all([...changed].map((id) => this.games.load(id)));
    const fresh = await this.contestsAmong(nodes.filter((node) => node !== null));
    return { position, contests: [...known.contests.filter(({ id }) => !changed.has(id)), ...fresh] };
  }

  private async gamesChangedSince(position: number): Promise<Set<string>> {
    const { rows } = await this.database.pool.query<{ id: string }>(
      `SELECT DISTINCT split_part("stream", '/', 2) AS "id" FROM "Event"
       WHERE "position" > $1 AND split_part("stream", '/', 1) = $2`,
      [position, gameStream.name],
    );
    return new Set(rows.map(({ id }) => id));
  }

  private async contestsAmong(nodes: readonly GameNode[]): Promise<Contest[]> {
    const folded = await Promise.all(nodes.filter(isContest).map((node) => this.games.whole(node)));
    return folded.map(({ id, summary, version, game }) => {
      const dice = wxyzaerdsIn(game)?.hand?.roll?.dice ?? null;
      return { id, summary, version, dice };
    });
  }
}
