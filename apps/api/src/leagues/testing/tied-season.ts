import { setUpLeague, type Cast, type LeagueScript } from './league-script';

export const TIED_CAST = 'A1 A2 B1 B2 C1';

/** Does something that has consequences, and whatever harm the test has in mind before they follow. */
export type Mishap = (cause: () => Promise<unknown>) => Promise<unknown>;

/**
 * A and B beat C and draw with each other, so they play off for the title; that fixture is level too, and B wins its
 * play-off board. The mishap strikes at the causes of the rota, of the title play-off and of the play-off board.
 */
export async function playTiedSeason(cast: Cast, mishap: Mishap): Promise<LeagueScript> {
  const league = await setUpLeague(cast, 'ABC', { boards: 2 });
  await mishap(() => league.start());
  await league.lose((await league.seat(1)).boards[0], 'C1');
  const drawn = await league.seat(2);
  await league.lose(drawn.boards[0], 'A1');
  await league.lose(drawn.boards[1], 'B2');
  const last = await league.seat(3);
  await mishap(() => league.lose(last.boards[0], 'C1'));

  const playOff = await league.seat(4);
  await league.lose(playOff.boards[0], 'A1');
  await league.fixture(4, { boardPoints: { home: 0, away: 1 } });
  await mishap(() => league.lose(playOff.boards[1], 'B2'));
  await league.lose((await league.seat(4)).boards[2], 'A1');
  await league.fixture(4, { status: 'FINISHED', season: { status: 'ENDED' } });
  return league;
}

export async function expectEverythingOnce(league: LeagueScript): Promise<void> {
  const counts: Record<string, number> = {};
  for (const { event } of await league.changes()) counts[event] = (counts[event] ?? 0) + 1;
  expect(counts).toMatchObject({
    DutiesPlanned: 2,
    RoundOpened: 4,
    ModeratorAssigned: 4,
    FixtureOpened: 4,
    LineUpsCalled: 5,
    BoardSeated: 9,
    BoardDecided: 9,
    ResultRecorded: 4,
    PlayOffCalled: 1,
    LotsDrawn: 1,
    SeasonEnded: 1,
  });
  expect(await league.read()).toMatchObject({ champion: { name: 'B' } });
}
