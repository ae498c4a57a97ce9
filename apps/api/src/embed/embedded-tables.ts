import type { IncomingMessage, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import { Leagues } from '../leagues/records/leagues';
import { Seasons } from '../leagues/records/seasons';
import { Standings } from '../leagues/standings';
import { Privacy } from '../privacy/privacy';
import { MISSING_PAGE, PAGE_POLICY, tablePage } from './table-page';

export const EMBED_PATH = '/embed/';

/**
 * A league's table for another site's frame, at `/embed/<address>`. It is no page of the site, so that it stays a few
 * kilobytes, knows nothing of who is signed in, and has nothing in it that a framing page could trick anyone into pressing.
 */
@Injectable()
export class EmbeddedTables {
  constructor(
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly standings: Standings,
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
    return tablePage(found.title, standings, `/leagues/${address}/seasons/${season.number}`);
  }
}
