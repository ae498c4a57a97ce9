import type { IncomingMessage, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import { stagePlan } from '@spellkeeper/competition';
import { Names } from '../accounts/names';
import { Leagues } from '../leagues/records/leagues';
import { SeasonStates } from '../leagues/records/season-states';
import { Seasons } from '../leagues/records/seasons';
import { Standings } from '../leagues/standings';
import { Privacy } from '../privacy/privacy';
import { bracketMarkup } from './bracket-markup';
import { MISSING_PAGE, PAGE_POLICY, tablePage } from './table-page';

export const EMBED_PATH = '/embed/';

/**
 * A league's tables and brackets for another site's frame, at `/embed/<address>`. It is no page of the site, so that it
 * stays small, knows nothing of who is signed in, and has nothing in it that a framing page could trick anyone into pressing.
 */
@Injectable()
export class EmbeddedTables {
  constructor(
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly standings: Standings,
    private readonly states: SeasonStates,
    private readonly names: Names,
    private readonly privacy: Privacy,
  ) {}

  async handle({ url = '' }: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(url, 'http://server');
    const page = await this.page(pathname.slice(EMBED_PATH.length), searchParams);
    response.writeHead(page ? 200 : 404, {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': PAGE_POLICY,
      'cache-control': 'private, no-store',
      'x-robots-tag': 'noindex',
    });
    response.end(page ?? MISSING_PAGE);
  }

  /** Of the newest season and every division, unless the query names one. */
  private async page(address: string, query: URLSearchParams): Promise<string | null> {
    const league = await this.leagues.at(address);
    if (!league || !(await this.privacy.sees(null, 'league', league.id))) return null;
    const isAsked = (name: string, number: number): boolean =>
      !query.has(name) || query.get(name) === String(number);
    const season = (await this.seasons.ofLeague(league.id)).find(({ number }) => isAsked('season', number));
    const found = season && (await this.standings.of(season.id));
    if (!found) return null;
    const standings = found.standings.filter(({ division }) => isAsked('division', division));
    const brackets = await this.brackets(season.id, (division) => isAsked('division', division));
    return tablePage(found.title, standings, brackets, `/leagues/${address}/seasons/${season.number}`);
  }

  private async brackets(season: string, isWanted: (division: number) => boolean): Promise<string[]> {
    const { state } = await this.states.load(season);
    const knockouts = state.stages
      .filter((stage) => isWanted(stage.division) && stagePlan(state, stage).format === 'knockout')
      .sort((one, next) => one.division - next.division);
    if (knockouts.length === 0) return [];
    const names = new Map(
      await Promise.all(state.entrants.map(async ({ team }) => [team, await this.names.load(team)] as const)),
    );
    return knockouts.map((stage) => bracketMarkup(state, stage, (team) => names.get(team) ?? ''));
  }
}
