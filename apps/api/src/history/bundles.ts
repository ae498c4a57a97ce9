import { Injectable } from '@nestjs/common';
import { Ledger } from '@spellkeeper/ledger';
import { writeBundle, type BundledFixture } from '@spellkeeper/record/season';
import { Names } from '../accounts/names';
import { fileName } from '../downloads/file-name';
import { gameStream } from '../games/game-stream';
import { batchOne } from '../graphql/batch';
import { fixtureId } from '../leagues/ids';
import { Fixtures } from '../leagues/records/fixtures';
import { Seasons } from '../leagues/records/seasons';
import type { RecordFile } from '../records/records';
import { Signer } from '../records/signer';
import { SeasonHistories, type SeasonHistory } from './season-histories';

/** Writes the bundles of seasons. */
@Injectable()
export class Bundles {
  /** Null if there is no such season. However often one query asks for a bundle, it is signed once. */
  readonly of = batchOne(
    async (ids) => (await Promise.all(ids.map((id) => this.write(id)))).flat(),
    ({ id }) => id,
  );

  constructor(
    private readonly ledger: Ledger,
    private readonly histories: SeasonHistories,
    private readonly seasons: Seasons,
    private readonly fixtures: Fixtures,
    private readonly names: Names,
    private readonly signer: Signer,
  ) {}

  private async write(id: string): Promise<(RecordFile & { id: string })[]> {
    const history = await this.histories.find(id);
    if (!history) return [];
    const { state, stored: events } = history;
    const named = [state.league, ...state.entrants.map(({ team }) => team)];
    const names = await Promise.all(
      named.map(async (owner) => [owner, await this.names.load(owner)] as const),
    );
    const content = { season: id, events, fixtures: await this.boardsOf(history) };
    const text = writeBundle(content, state, Object.fromEntries(names), await this.signer.key());
    const title = `${await this.names.load(state.league)} ${(await this.seasons.load(id)).name}`;
    return [{ id, fileName: fileName(title, 'json'), text }];
  }

  private async boardsOf({ id, state }: SeasonHistory): Promise<BundledFixture[]> {
    const decided = await Promise.all(
      state.fixtures
        .filter(({ result }) => result)
        .map(async ({ number }) => ({ number, boards: await this.fixtures.boards(fixtureId(id, number)) })),
    );
    const played = decided.flatMap(({ boards }) =>
      boards.flatMap(({ game, result }) => (result?.gamePoints && game) || []),
    );
    const latest = await this.ledger.latest(gameStream, played);
    const endOf = (game: string | null): BundledFixture['boards'][number]['game'] => {
      const last = game && latest.get(game);
      return last ? { id: game, events: last.version, hash: last.hash } : null;
    };
    return decided.map(({ number, boards }) => ({
      number,
      boards: boards.flatMap(({ number: board, playOff, game, result }) =>
        result ? { board, playOff, verdict: result.verdict, game: endOf(game) } : [],
      ),
    }));
  }
}
