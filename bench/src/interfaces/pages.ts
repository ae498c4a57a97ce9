import { gzipSync } from 'node:zlib';
import { at } from '@spellkeeper/decider';
import { captainOf, decided, gameOf, inPlay, type Landmarks, type League } from './landmarks';
import type { Visitor } from './visitor';

const SEASON = '/leagues/[address]/seasons/[season]';
const PUBLIC_SEASON_PAGES = [
  ...['', '/announcements', '/calendar', '/clubs', '/crosstable', '/fixtures', '/fixtures/[fixture]'],
  ...['/history', '/history/log', '/places', '/projector', '/rota', '/teams/[team]'],
  ...['/print/pairings', '/print/scoresheets', '/print/table'],
];
const ORGANISERS_PAGES = ['/contacts', '/organise', '/organise/import', '/organise/pairings'];
const PLAIN_PAGES = [
  '/',
  '/clubs',
  '/forgotten-password',
  '/leagues',
  '/learn',
  '/play',
  '/rules',
  '/sign-in',
  '/solver',
  '/verify',
];
const OWN_PAGES = ['/', '/account', '/call', '/leagues/new', '/my-turn', '/notices', '/notices/settings'];
const WITHOUT_THEIR_LINKS = ['/setup', '/notices/stop', '/confirm-email'];
const SEASON_FILES = ['table', 'fixtures', 'results', 'rosters'];
const CROWD = 40;
const VIEWS = {
  '/standings': ['ratings', 'players', 'teams', 'clubs', 'honours'],
  '/leagues/[address]/standings': ['ratings', 'players', 'teams', 'clubs'],
  '/clubs/[address]/standings': ['ladder', 'ratings', 'players', 'teams', 'head-to-head'],
  '/teams/[address]/standings': ['ratings', 'players', 'head-to-head'],
  '/players/[address]': ['games', 'head-to-head'],
  '/leagues/[address]/dictionary': ['history', 'files', 'sets'],
  '/clubs/[address]/dictionary': [],
};

/** Times a page. `route` is its folder in the site, and `values` fill that in order. */
export function open(
  visitor: Visitor,
  route: string,
  values: readonly unknown[] = [],
  note = '',
): Promise<void> {
  const [folder] = route.split('?');
  const left = [...values];
  const path = route.replaceAll(/\[\w+\]/g, () => String(left.shift()));
  const label = `page ${folder}${note && ` (${note})`}`;
  return visitor.meter.timeRead(label, () => visitor.get(path));
}

async function openSeason(spectator: Visitor, league: League, note: string): Promise<void> {
  const { address, number, organiser, seasonId } = league;
  const fixture = at(decided(league), 0);
  await open(spectator, '/leagues/[address]', [address], note);
  for (const page of PUBLIC_SEASON_PAGES) {
    const last = page.endsWith('[team]') ? fixture.home.address : fixture.number;
    await open(spectator, SEASON + page, [address, number, last], note);
  }
  for (const page of ORGANISERS_PAGES) await open(organiser, SEASON + page, [address, number], note);
  await open(spectator, '/embed/[address]', [address], note);
  for (const file of SEASON_FILES) await open(organiser, `/files/season-${file}/[id].csv`, [seasonId], note);
  await open(organiser, '/files/season-results/[id].xlsx', [seasonId], note);
}

/** As when a result comes in, and all who have the table open ask for it again. */
async function refreshTogether(viewer: Visitor, { address, number }: League, who: string): Promise<void> {
  const refresh = (): Promise<string> =>
    viewer.get(`/leagues/${address}/seasons/${number}?_rsc`, { rsc: '1' });
  await viewer.meter.timeChange(`a league page, for ${CROWD} ${who} at once`, () =>
    Promise.all(Array.from({ length: CROWD }, refresh)),
  );
}

/** The pages that need nothing to be made first. The tours open the rest. */
export async function openPages({ spectator, league, swiss, wordplay }: Landmarks): Promise<void> {
  const fixture = at(decided(league), 0);
  const { home: team } = fixture;
  const captain = await captainOf(team, spectator);
  for (const page of PLAIN_PAGES) await open(spectator, page);
  for (const page of OWN_PAGES) await open(captain, page, [], 'a captain');
  for (const page of ['/', '/my-turn', '/account', '/play'])
    await open(swiss.organiser, page, [], 'the Swiss’s organiser');
  await open(league.organiser, '/server');
  for (const page of WITHOUT_THEIR_LINKS) await open(spectator, page);
  await open(spectator, '/rules/[page]', ['leagues']);
  await open(spectator, '/print/[sheet]', ['wxyzaerds']);
  await open(spectator, '/teams/[address]', [team.address]);
  await open(spectator, '/teams/[address]', [at(swiss.fixtures, 0).home.address], 'Swiss');
  await open(spectator, '/clubs/[address]', [team.club.address]);
  await open(league.organiser, '/clubs/[address]/import', [team.club.address]);

  await openSeason(spectator, league, '');
  await openSeason(spectator, swiss, 'Swiss');
  await refreshTogether(spectator, league, 'signed-out viewers');
  await refreshTogether(captain, league, 'signed-in viewers');

  const owners: Record<string, string> = {
    leagues: league.address,
    clubs: team.club.address,
    teams: team.address,
    players: at(team.roster, 0).address,
  };
  for (const [route, views] of Object.entries(VIEWS)) {
    const values = [owners[at(route.split('/'), 1)]];
    for (const view of ['', ...views]) await open(spectator, view ? `${route}/${view}` : route, values);
  }
  for (const view of ['', '/players', '/teams'])
    await open(spectator, `/leagues/[address]/standings${view}`, [swiss.address], 'Swiss');

  for (const [note, played] of Object.entries({ Wxyzaerds: league, Wordplay: wordplay })) {
    const game = gameOf(at(decided(played), 0));
    for (const page of ['', '/replay', '/review', '/scoresheet'])
      await open(spectator, `/games/[id]${page}`, [game], note);
  }
  await open(spectator, '/games/[id]', [gameOf(at(inPlay(league), 0))], 'in play');
  await open(league.organiser, '/rulings/new?game=[id]', [gameOf(fixture)]);
}

/** The scripts that a page's HTML names, as gzip sends them. A modern browser passes over those marked `noModule`. */
export async function scriptKilobytes(visitor: Visitor, path: string): Promise<number> {
  const html = (await visitor.get(path)).replaceAll(/<script [^>]*noModule[^>]*>/g, '');
  const scripts = new Set(html.match(/static\/chunks\/[\w.~-]+\.js/g));
  let bytes = 0;
  for (const script of scripts) bytes += gzipSync(await visitor.get(`/_next/${script}`)).length;
  return Math.round(bytes / 1000);
}
