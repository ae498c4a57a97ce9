import { accept, refuse, type Decision } from '@spellkeeper/decider';
import { roundsDue, runLate } from '../calendar/opening';
import type { BodyOf, SeasonEvent } from '../events';
import type { Commands } from './commands';
import { correctionIn } from './corrections';
import {
  fixtureOf,
  fixturesOfRound,
  ordinaryRounds,
  roundOf,
  roundsIn,
  stageOf,
  stagePlan,
  type Round,
  type RoundKey,
  type Season,
  type SeasonContext,
} from './season';
import { termsOf } from './settings';
import { roundsToPair } from './tables';

export type RoundCommand =
  | ({ readonly type: 'OpenRound' } & RoundKey)
  | ({ readonly type: 'RecordResult' } & BodyOf<'ResultRecorded'>)
  | ({ readonly type: 'WithdrawResult' } & BodyOf<'ResultWithdrawn'>);

export const roundCommands: Commands<RoundCommand> = {
  OpenRound: openRound,
  RecordResult: (season, { fixture, revision, result }) =>
    ifNews(season, { type: 'ResultRecorded', fixture, revision, result }),
  WithdrawResult: (season, { fixture, revision }) =>
    ifNews(season, { type: 'ResultWithdrawn', fixture, revision }),
};

export function isComplete(season: Season, round: Round): boolean {
  return fixturesOfRound(season, round).every(({ result }) => result);
}

/** Whether nothing can follow from a fixture's result yet: it is a first one, for a table, in a round that goes on. */
export function awaitsRestOfRound(season: Season, number: number): boolean {
  const fixture = fixtureOf(season, number);
  const round = fixture?.revision === 1 && fixture.slot === null && roundOf(season, fixture);
  return round ? !isComplete(season, round) : false;
}

/** Whether a round waits for the organiser, who may change its pairings first. */
export function isHeld(season: Season, round: Round): boolean {
  const plan = stagePlan(season, round);
  const recalled = season.recalled.some(
    (key) => key.division === round.division && key.round === round.number,
  );
  return !round.terms && (recalled || (!round.playOff && plan.format === 'swiss' && plan.holdRounds));
}

export function nextRound(season: Season, division: number): Round | undefined {
  return roundsIn(season, division).find((round) => !round.terms && !isComplete(season, round));
}

export function openRoundWhenDue(season: Season, division: number, context: SeasonContext): SeasonEvent[] {
  const due = roundsDue(season, division, context.now).find((round) => !isHeld(season, round));
  return due ? open(season, due, context) : [];
}

/** Opens a round early, or one that is held. The organiser names it, so that a second click does not open a second one. */
function openRound(season: Season, key: RoundKey, context: SeasonContext): Decision<SeasonEvent> {
  if (!season.started) return refuse('not-started', 'Start the season first.');
  if (roundOf(season, key)?.terms) return refuse('round-open', `Round ${key.round} has already opened.`);
  const next = nextRound(season, key.division);
  if (!next) return refuse('no-round-left', 'Every round that has been drawn has already opened.');
  if (next.number !== key.round) {
    return refuse('not-next-round', `The next round to open is round ${next.number}.`);
  }
  if (correctionIn(season, key.division)) {
    return refuse('choice-needed', 'A result has been corrected. Choose the way on first.');
  }
  return accept(...open(season, next, context));
}

function open(season: Season, round: Round, { rosters, now, dictionary }: SeasonContext): SeasonEvent[] {
  const { division, stage, number, playOff } = round;
  const knockout = stagePlan(season, round).format === 'knockout';
  const opened: SeasonEvent = {
    type: 'RoundOpened',
    division,
    round: number,
    fixtures: fixturesOfRound(season, round).flatMap((fixture) => (fixture.result ? [] : fixture.number)),
    terms: {
      ...termsOf(season.settings),
      drawsAllowed: season.settings.drawsAllowed && !playOff && !knockout,
      ...(dictionary ? { dictionary } : {}),
    },
  };
  // A last round of nothing but walkovers never opens, so the play-off registers the rosters in its place.
  const isLast = playOff
    ? !stageOf(season, round)?.registered
    : round === ordinaryRounds(season, round).at(-1) && roundsToPair(season, round) === 0;
  const late = runLate(season, round, now);
  if (knockout || !isLast) return [...late, opened];
  const teams = stageOf(season, round)?.groups.flat() ?? [];
  const registered = Object.fromEntries(teams.map((team) => [team, rosters[team] ?? []]));
  return [...late, { type: 'RostersRegistered', division, stage, rosters: registered }, opened];
}

/** Revisions may arrive twice, or out of order, or after their fixture was called off. Only news is recorded. */
function ifNews(season: Season, event: SeasonEvent & BodyOf<'ResultWithdrawn'>): Decision<SeasonEvent> {
  const known = fixtureOf(season, event.fixture);
  return !known || known.standing === 'called-off' || known.walkover || event.revision <= known.revision
    ? accept()
    : accept(event);
}
