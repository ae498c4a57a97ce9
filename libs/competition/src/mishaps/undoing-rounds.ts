import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { BodyOf, SeasonEvent } from '../events';
import { addFixtures, dropFixture, undoRound } from '../season/scheduling';
import {
  fixturesOfRound,
  fixturesOfStage,
  roundOf,
  roundsIn,
  sameStage,
  stageOf,
  stagePlan,
  stagesIn,
  type Round,
  type Season,
} from '../season/season';
import { undoStage } from '../season/stages';
import { livingFixtures } from './position';

/** The rounds that can be undone: those that have opened or have a result, since the last stage that has any play. */
export function recallableRounds(season: Season, division: number): Round[] {
  const played = stagesIn(season, division).findLast((stage) =>
    fixturesOfStage(season, stage).some(({ began }) => began),
  );
  return roundsIn(season, division).filter(
    (round) =>
      round.stage >= (played?.stage ?? 1) && (round.terms !== null || isEmptySwissRound(season, round)),
  );
}

/** When too few teams are left to pair, a Swiss runs through its rounds without opening any. */
function isEmptySwissRound(season: Season, round: Round): boolean {
  return isPairedByScore(season, round) && fixturesOfRound(season, round).every(({ walkover }) => walkover);
}

function isPairedByScore(season: Season, round: Round): boolean {
  return !round.playOff && stagePlan(season, round).format === 'swiss';
}

/**
 * Nothing played in the round counts any longer, and nor does any round or stage that was drawn from its results.
 * A Swiss pairs it again, any other round keeps its pairings, and either way it waits for the organiser.
 */
export function recallRound(season: Season, recall: BodyOf<'RoundRecalled'>): Decision<SeasonEvent> {
  const { division, round: number, reason } = recall;
  const round = roundOf(season, recall);
  if (!round) return refuse('no-such-round', `There is no round ${number}.`);
  if (!recallableRounds(season, division).includes(round)) {
    return round.terms
      ? refuse('later-stage-began', 'Play has begun in a later stage. Undo that stage’s rounds first.')
      : refuse('round-not-open', `Round ${number} has not opened, so there is nothing to undo.`);
  }
  const laterStages = stagesIn(season, division).filter(({ stage }) => stage > round.stage);
  const hasSequels = !round.playOff && stagePlan(season, round).format !== 'round-robin';
  const sequels = roundsIn(season, division).filter(
    (other) => hasSequels && sameStage(other, round) && other.number > number,
  );
  const playOffs = hasSequels ? (stageOf(season, round)?.playOffs ?? []) : [];
  return accept(
    { type: 'RoundRecalled', division, round: number, reason },
    ...laterStages.flatMap((stage) => undoStage(season, stage)),
    ...playOffs.map(({ teams, ...place }) => ({ type: 'PlayOffCancelled', ...place }) as const),
    ...sequels.flatMap((sequel) => undoRound(season, sequel)),
    ...(isPairedByScore(season, round) ? undoRound(season, round) : startAgain(season, round)),
  );
}

function startAgain(season: Season, round: Round): SeasonEvent[] {
  const fixtures = livingFixtures(season, round);
  const again = fixtures.map(({ home, away, group, slot }) => ({ home, away, group, slot }));
  return [
    ...fixtures.map(dropFixture),
    { type: 'RoundClosed', division: round.division, round: round.number },
    addFixtures(season, { ...round, terms: null }, again),
  ];
}

/** When a Swiss's field changes, a round that has not opened is paired again, unless someone has had a hand in it. */
export function pairAfresh(season: Season, division: number): SeasonEvent[] {
  const round = roundsIn(season, division).at(-1);
  const isPresent = round?.stage === stagesIn(season, division).at(-1)?.stage;
  if (!round || !isPresent || !isPairedByScore(season, round) || round.terms || round.pairedByHand) return [];
  return fixturesOfRound(season, round).some(({ concession }) => concession) ? [] : undoRound(season, round);
}
