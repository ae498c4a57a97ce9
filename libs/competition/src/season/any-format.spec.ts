import { createChance } from '@spellkeeper/chance';
import { result } from '../testing/results';
import { RunningSeason, TEAM_LETTERS } from '../testing/running-season';
import { divisions, stages } from '../testing/settings';
import { choiceIn, WAYS_ON } from './corrections';
import { fixturesPlanned, roundsPlanned } from './format';
import { nextEntrants } from './next-season';
import { countingFixtures, fixturesOfRound, teamsIn } from './season';

const CHAINS = [
  stages({ format: 'round-robin', double: true }),
  stages({ format: 'swiss', rounds: 3 }),
  stages({ format: 'knockout', thirdPlace: true }),
  stages({ format: 'round-robin', groups: 2, qualifiers: 2 }, { format: 'knockout', thirdPlace: true }),
  stages({ format: 'swiss', rounds: 2, qualifiers: 3 }, { format: 'knockout' }),
  stages(
    { format: 'swiss', rounds: 2, qualifiers: 4 },
    { format: 'round-robin', groups: 2, qualifiers: 1 },
    { format: 'round-robin' },
  ),
];

/** Plays two divisions at random, correcting and withdrawing earlier results, and answering each choice either way. */
function play(run: number) {
  const chance = createChance(String(run));
  let draws = 0;
  const below = (size: number) => chance.below(String(draws++), size);
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)]!;
  const teams = [TEAM_LETTERS.slice(0, 4 + below(5)), TEAM_LETTERS.slice(10, 14 + below(3))].join(' ');
  const season = new RunningSeason({
    teams,
    settings: divisions(2, 1 + below(2), CHAINS[run % CHAINS.length]),
  }).start();

  for (let moves = 0; !season.state.ending; moves++) {
    if (moves > 1_000) throw new Error(`Season ${run} does not end.`);
    const choice = choiceIn(season.state, 1) ?? choiceIn(season.state, 2);
    if (choice) {
      season.send({ type: 'ChooseWayOn', division: choice.division, choice: choice.id, way: pick(WAYS_ON) });
      continue;
    }
    const finished = countingFixtures(season.state).filter(({ result }) => result);
    const fixture = pick(finished.length > 0 && below(4) === 0 ? finished : season.open);
    if (fixture.result && below(4) === 0) {
      season.send({ type: 'WithdrawResult', fixture: fixture.number, revision: fixture.revision + 1 });
      continue;
    }
    const draw = fixture.playOff || fixture.slot ? [] : [result(2, 2), result(2, 2)];
    season.record(
      fixture,
      pick([result(3, 1), result(3, 1), result(1, 3), result(1, 3), result(0, 0), ...draw]),
    );
  }
  return season;
}

describe('a season of any format, whatever is corrected', () => {
  const played = Array.from({ length: 90 }, (_, run) => play(run));

  it('ends with every team ranked once, and takes them all into the next', () => {
    for (const { state } of played) {
      for (const { division, ranking } of state.endings) {
        expect(ranking.map(({ team }) => team).sort()).toEqual(teamsIn(state, division));
      }
      const next = nextEntrants(state);
      expect(next.map(({ team }) => team).sort()).toEqual(state.entrants.map(({ team }) => team));
      expect(next.map(({ division }) => division)).toEqual(state.entrants.map(({ division }) => division));
    }
  });

  it('never has a team twice in a round', () => {
    for (const { state } of played) {
      for (const round of state.rounds) {
        const teams = fixturesOfRound(state, round).flatMap(({ home, away }) => [home, away]);
        expect([...new Set(teams)]).toEqual(teams);
      }
    }
  });

  it('has the rounds that were planned, and no more fixtures', () => {
    for (const { state } of played) {
      const isOrdinary = ({ division, playOff }) => division === 1 && !playOff;
      const plan = [state.settings.divisions[0]!, teamsIn(state, 1).length] as const;
      expect(state.rounds.filter(isOrdinary)).toHaveLength(roundsPlanned(...plan));
      expect(countingFixtures(state).filter(isOrdinary).length).toBeLessThanOrEqual(fixturesPlanned(...plan));
    }
  });

  it('meets, in this sample, every kind of correction', () => {
    const seen = new Set(played.flatMap(({ events }) => events.map(({ type }) => type)));
    const kinds = [
      'StageReseeded',
      'StageUndone',
      'QualifiersKept',
      'BracketKept',
      'TeamRecalled',
      'PlayOffCancelled',
    ];
    expect([...seen]).toEqual(expect.arrayContaining(kinds));
  });
});
