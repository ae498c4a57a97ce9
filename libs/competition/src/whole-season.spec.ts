import { createChance } from '@spellkeeper/chance';
import { fold } from '@spellkeeper/decider';
import fc from 'fast-check';
import { fixtureRules, type FixtureCommand } from './fixture/decide';
import { eligiblePlayers, lastCall, type Fixture } from './fixture/fixture';
import { SIDES } from './result';
import { seasonRules } from './season/decide';
import { countingFixtures, isOpen } from './season/season';
import { briefFor, noteInSeason } from './season/squads';
import { gameResult } from './testing/game-result';
import { RunningSeason, TEAM_LETTERS } from './testing/running-season';
import { groups, roundRobin } from './testing/settings';

const plans = fc.record({
  seed: fc.string(),
  // Rosters are drawn from few people, so that many are on several, and some rosters are short or empty.
  rosters: fc.array(fc.uniqueArray(fc.nat(24).map(String), { maxLength: 10, size: 'max' }), {
    minLength: 2,
    maxLength: 6,
  }),
  settings: fc.record({
    boardGroups: fc
      .array(
        fc.record({
          game: fc.constantFrom('dice', 'tiles'),
          boards: fc.integer({ min: 1, max: 2 }),
          playersASide: fc.integer({ min: 1, max: 3 }),
        }),
        { minLength: 1, maxLength: 3 },
      )
      .map((parts) => groups(...parts).boardGroups),
    divisions: fc.boolean().map((double) => roundRobin(double).divisions),
    drawsAllowed: fc.boolean(),
  }),
});

/** Plays a season to its end with moves picked at random: early rounds, odd line-ups, forfeits and revised games. */
function play({ seed, rosters, settings }: typeof plans extends fc.Arbitrary<infer Plan> ? Plan : never) {
  const teams = TEAM_LETTERS.slice(0, rosters.length);
  const season = new RunningSeason({ teams, settings });
  season.context.rosters = Object.fromEntries([...teams].map((team, index) => [team, rosters[index]!]));
  const fixtures = new Map<number, Fixture>();
  const chance = createChance(seed);
  let draws = 0;
  const below = (size: number) => chance.below(String(draws++), size);
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)]!;
  const brief = (number: number) => briefFor(season.state, number, season.context.rosters);

  function send(number: number, command: FixtureCommand) {
    const fixture = fixtures.get(number) ?? null;
    const decision = fixtureRules.decide(fixture, command, {
      now: 0,
      outages: [],
      brief: brief(number),
      gameFor: String,
    });
    if (!decision.ok) return;
    fixtures.set(number, fold(fixtureRules.evolve, fixture, decision.events)!);
    season.append(noteInSeason(season.state, number, decision.events));
    for (const event of decision.events) {
      if (event.type === 'FixtureDecided') season.send({ ...event, type: 'RecordResult', fixture: number });
    }
    if (command.type !== 'AdvanceFixture') send(number, { type: 'AdvanceFixture' });
  }

  function moveIn(number: number): FixtureCommand {
    const fixture = fixtures.get(number);
    if (!fixture) return { type: 'AdvanceFixture' };
    const { call, closed, boards, deadline } = lastCall(fixture);
    if (closed || fixture.result) {
      const { board } = pick(fixture.boards);
      if (below(10) === 0) return { type: 'ForfeitBoard', board, absent: SIDES.slice(below(2)) };
      return { type: 'RecordGame', board, result: gameResult(below(3), below(3)) };
    }
    if (below(4) === 0) return { type: 'PassDeadline', call, deadline };
    const side = pick(SIDES);
    const players = chance.shuffle(String(draws++), eligiblePlayers(brief(number)?.squads[side] ?? []));
    return {
      type: 'HandInLineUp',
      call,
      side,
      by: 'captain',
      lineUp: boards.map(({ playersASide }) => players.splice(0, playersASide)),
    };
  }

  season.start();
  for (let moves = 0; !season.state.ending; moves++) {
    if (moves > 5_000) throw new Error('The season does not end.');
    const next = { type: 'OpenRound', division: 1, round: below(12) + 1 } as const;
    if (below(10) === 0 && seasonRules.decide(season.state, next, season.context).ok) season.send(next);
    const revisable = season.state.fixtures.filter(
      (fixture) => isOpen(season.state, fixture) && brief(fixture.number),
    );
    const { number } = pick(below(8) === 0 ? revisable : season.open);
    send(number, moveIn(number));
  }
  return { season, fixtures };
}

describe('any season', () => {
  const played = fc.sample(plans, { seed: 2, numRuns: 80 }).map(play);

  it('ends with the top of its table as champion, or with nobody having played', () => {
    for (const { season } of played) {
      // The table leaves out a play-off, in which the only boards of a season may have been won.
      const playedOff = countingFixtures(season.state).some(
        ({ playOff, result }) => playOff && result?.verdict !== 'double-forfeit',
      );
      const nobody = !playedOff && season.table.every(({ boardPoints }) => boardPoints === 0);
      expect(season.state.ending?.champion).toBe(nobody ? null : season.table[0]?.team);
      expect(season.table.map(({ rank }) => rank)).toEqual(season.table.map((_, index) => index + 1));
    }
  });

  it('has nobody play for two teams in a round, nor on two ordinary boards', () => {
    for (const { season, fixtures } of played) {
      const teamOf = new Map<string, string>();
      for (const { number, round } of season.state.fixtures) {
        const { boards = [], teams } = fixtures.get(number) ?? {};
        const seats = boards.flatMap((board) =>
          SIDES.flatMap((side) =>
            board.players[side].map((player) => ({ ...board, player, team: teams![side] })),
          ),
        );
        for (const { player, team } of seats) {
          expect(teamOf.get(`${round} ${player}`) ?? team).toBe(team);
          teamOf.set(`${round} ${player}`, team);
        }
        const ordinary = seats.filter(({ playOff }) => !playOff).map(({ player }) => player);
        expect(new Set(ordinary).size).toBe(ordinary.length);
      }
    }
  });

  it('gives a board a game just when both sides fill its own number of seats', () => {
    const sizesPlayed = new Set();
    for (const { terms, boards } of played.flatMap(({ fixtures }) => [...fixtures.values()])) {
      const sizes = terms.boardGroups.flatMap((group) => Array(group.boards).fill(group.playersASide));
      for (const { board, players, game } of boards) {
        const size = sizes[board - 1] ?? 1;
        const seated = SIDES.map((side) => players[side].length);
        expect(Math.max(...seated)).toBeLessThanOrEqual(size);
        expect(game !== null).toBe(Math.min(...seated) === size);
        if (game && new Set(sizes).size > 1) sizesPlayed.add(size);
      }
    }
    expect(sizesPlayed).toEqual(new Set([1, 2, 3]));
  });

  it('has a neutral Moderator for every fixture played, or the organiser when nobody is neutral', () => {
    for (const { season } of played) {
      const { rosters } = season.context;
      for (const { home, away, duty } of season.state.fixtures.filter(({ result }) => result)) {
        const playing = [...rosters[home]!, ...rosters[away]!];
        const neutral = Object.values(rosters)
          .flat()
          .filter((player) => !playing.includes(player));
        expect(neutral.length > 0 ? neutral : ['organiser']).toContain(duty?.player);
      }
    }
  });

  it('is, in this sample, sometimes played off, and sometimes has its play-off undone', () => {
    const seen = played.flatMap(({ season }) => season.events.map(({ type }) => type));
    expect(seen).toEqual(expect.arrayContaining(['PlayOffCalled', 'PlayOffCancelled', 'FixtureCalledOff']));
  });
});
