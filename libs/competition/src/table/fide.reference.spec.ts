import { readReference } from '../testing/reference';
import { result } from '../testing/results';
import { Scoresheet } from './scoresheet';
import { createStage, type Stage, type Step } from './stage';
import { measuresOf } from './steps';
import { table } from './table';

const exercises = readReference('fide-tiebreak-exercises.json');

/** A crosstable as a stage. Chess has no scores, so a game's points stand for both board points and game points. */
function stageOf(name: string, chain: Step[] = []): Stage {
  const { players, teams = players } = exercises[name];
  const boards = players ? 1 : 4;
  const outings = teams.flatMap(({ id, rounds }) =>
    rounds.map(({ opponent, kind, points, gamePoints = points }, index) => ({
      id,
      round: index + 1,
      opponent,
      kind,
      gamePoints,
    })),
  );
  return createStage({
    format: name === 'roundRobin' ? 'round-robin' : 'swiss',
    teams: teams.map(({ id }) => String(id)),
    fixtures: outings
      .filter(({ id, opponent }) => opponent > id)
      .map(({ id, round, opponent, kind, gamePoints: own }, index) => ({
        number: index + 1,
        round,
        home: String(id),
        away: String(opponent),
        playOff: false,
        result: {
          ...result(own, boards - own, own, boards - own),
          ...(kind !== 'played' && { byForfeit: true }),
        },
      })),
    // A zero-point bye is given as no round at all, which is how a late entry or a withdrawal reaches a table.
    byes: outings
      .filter(({ kind }) => kind === 'pairing-bye' || kind === 'half-bye')
      .map(({ id, round, kind, gamePoints }) => ({
        round,
        team: String(id),
        requested: kind === 'half-bye',
        fortune: gamePoints === boards ? 'won' : 'drawn',
        spread: 0,
      })),
    boards,
    matchPoints: players ? { win: 1, draw: 0.5, loss: 0 } : { win: 2, draw: 1, loss: 0 },
    chain,
  });
}

/** Ids from the top, with those that are level in one list. */
function orderOf(stage: Stage, only?: number[]): number[][] {
  const rows = table(stage).filter(({ team }) => only?.includes(Number(team)) ?? true);
  return [...new Set(rows.map(({ rank }) => rank))].map((shared) =>
    rows.filter(({ rank }) => rank === shared).map(({ team }) => Number(team)),
  );
}

describe('FIDE’s Exercises in Tie-Breaking', () => {
  it.each([
    ['swiss', 'buchholz', 'buchholz', 16],
    ['swiss', 'buchholz-cut-1', 'buchholzCut1', 13],
    ['swiss', 'sonneborn-berger', 'sonnebornBerger', 16],
    ['swiss', 'wins', 'wins', 16],
    ['roundRobin', 'sonneborn-berger', 'sonnebornBerger', 6],
    ['teamSwiss', 'buchholz', 'buchholzMP', 14],
    ['teamSwiss', 'buchholz-cut-1', 'buchholzMPCut1', 14],
    ['teamSwiss', 'sonneborn-berger', 'EMMSB', 14],
  ] as const)('agree in the %s on %s', (name, step, printed, count) => {
    const published = exercises[name].published[printed];
    const sheet = new Scoresheet(stageOf(name));
    const [measure] = measuresOf([step], sheet.teams, sheet);
    expect(Object.keys(published)).toHaveLength(count);
    expect(Object.fromEntries(Object.keys(published).map((id) => [id, measure!(id).value]))).toEqual(
      published,
    );
  });

  it('agree on what each opponent counts for', () => {
    const counted = table(stageOf('swiss', ['buchholz']))
      .flatMap(({ tieBreaks }) => tieBreaks[0]!.terms)
      .filter(({ strength }) => !strength!.standIn);
    expect(Object.fromEntries(counted.map(({ opponent, value }) => [opponent, value]))).toEqual(
      exercises.swiss.published.adjustedScore,
    );
  });

  it.each([
    ['orderByMatchThenGamePoints', ['match-points', 'board-points']],
    ['orderByGameThenMatchPoints', ['board-points', 'match-points']],
  ])('agree in the teams’ %s', (printed, chain) => {
    expect(orderOf(stageOf('teamSwiss', chain))).toEqual(exercises.teamSwiss[printed]);
  });

  const encounters = ['swiss', 'swissNineRounds', 'roundRobin', 'teamSwiss'].flatMap((name) =>
    exercises[name].directEncounter.map((encounter) => ({ name, ...encounter })),
  );

  it('have 14 direct encounters', () => expect(encounters).toHaveLength(14));

  const [fiveTeams] = encounters.filter(({ note }) => note);

  it.each(encounters.filter((encounter) => encounter !== fiveTeams))(
    'agree in the $name on the direct encounter of $tied',
    ({ name, tied, order }) => {
      expect(orderOf(stageOf(name, ['match-points', 'head-to-head']), tied)).toEqual(order);
    },
  );

  // Once FIDE has gone on to game points it stays with them, where a block of ours begins again. So this is two chains.
  it('agree that five teams are level head to head, and on their order by game points', () => {
    const { name, tied, order } = fiveTeams;
    expect(orderOf(stageOf(name, ['match-points', 'head-to-head']), tied)).toEqual([tied]);
    expect(orderOf(stageOf(name, ['match-points', 'head-to-head-scored']), tied)).toEqual(order);
  });
});
