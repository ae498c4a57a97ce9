import { Injectable } from '@nestjs/common';
import {
  countingFixtures,
  fixtureOf,
  isOpen,
  type Season,
  type SeasonFixture,
} from '@spellkeeper/competition';
import type { Sheet } from '@spellkeeper/sheets/writing';
import { Names } from '../accounts/names';
import { fixtureId, placeOfFixture } from '../leagues/ids';
import { Fixtures } from '../leagues/records/fixtures';
import { SeasonStates, type SeasonState } from '../leagues/records/season-states';
import { Seasons } from '../leagues/records/seasons';
import { Standings } from '../leagues/standings';
import type { NameOf } from './columns';
import { fixturesSheet, resultsSheet, type ResultRow } from './fixture-sheets';
import { tableSheet } from './table-sheet';

function inPlayingOrder(season: Season): SeasonFixture[] {
  return countingFixtures(season).sort((one, next) => one.division - next.division || one.round - next.round);
}

/** A season's sheets. */
@Injectable()
export class SeasonExports {
  constructor(
    private readonly seasons: Seasons,
    private readonly states: SeasonStates,
    private readonly fixtures: Fixtures,
    private readonly standings: Standings,
    private readonly names: Names,
  ) {}

  async title(id: string): Promise<string> {
    const season = await this.seasons.load(id);
    return `${await this.names.load(season.league)} ${season.name}`;
  }

  async table(id: string): Promise<Sheet> {
    const [{ state }, found] = await Promise.all([this.states.load(id), this.standings.of(id)]);
    const nameOf = await this.namesOf(state.entrants.map(({ team }) => team));
    return tableSheet(state, found?.standings ?? [], nameOf);
  }

  async fixtureList(id: string): Promise<Sheet> {
    const { state } = await this.states.load(id);
    const fixtures = inPlayingOrder(state);
    const teams = fixtures.flatMap(({ home, away, duty }) => [home, away, duty?.team ?? home]);
    const venues = fixtures.flatMap(({ date }) => date?.venue ?? []);
    return fixturesSheet(state, fixtures, await this.namesOf([...teams, ...venues]));
  }

  async results(id: string): Promise<Sheet> {
    const season = await this.states.load(id);
    return this.sheetOfRows(season.state, await this.resultRows(season, inPlayingOrder(season.state)));
  }

  /** Of all its boards, or of one. A fixture that does not count has none, since an import would take them for real. */
  async resultsOfFixture(id: string, onlyBoard?: number): Promise<Sheet> {
    const { season, number } = placeOfFixture(id);
    const { state } = await this.states.load(season);
    const fixture = fixtureOf(state, number);
    const rows = await this.resultRows(
      { id: season, state },
      fixture?.standing === 'counts' ? [fixture] : [],
    );
    return this.sheetOfRows(
      state,
      onlyBoard ? rows.filter(({ board }) => board?.number === onlyBoard) : rows,
    );
  }

  private async resultRows(
    { id, state: season }: SeasonState,
    fixtures: readonly SeasonFixture[],
  ): Promise<ResultRow[]> {
    const rows = fixtures.map(async (fixture): Promise<ResultRow[]> => {
      const hasBoards = isOpen(season, fixture) && !fixture.walkover;
      const boards = hasBoards ? await this.fixtures.boards(fixtureId(id, fixture.number)) : [];
      if (boards.length === 0) return [{ fixture, board: null }];
      return boards.map((board) => ({ fixture, board }));
    });
    return (await Promise.all(rows)).flat();
  }

  private async sheetOfRows(season: Season, rows: readonly ResultRow[]): Promise<Sheet> {
    const named = rows.flatMap(({ fixture, board }) => [
      fixture.home,
      fixture.away,
      ...(board ? [...board.home, ...board.away] : []),
    ]);
    return resultsSheet(season, rows, await this.namesOf(named));
  }

  private async namesOf(ids: readonly string[]): Promise<NameOf> {
    const pairs = [...new Set(ids)].map(async (id) => [id, await this.names.load(id)] as const);
    const names = new Map(await Promise.all(pairs));
    return (id) => names.get(id) ?? '';
  }
}
