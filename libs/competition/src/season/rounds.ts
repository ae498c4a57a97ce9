import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import type { PairedRound } from '../pairing/berger';
import { isOpen, roundOf, unfinishedFixtures, type Round, type Season, type SeasonContext } from './season';
import { termsOf } from './settings';

/** Adds rounds after those that the season has. */
export function scheduleRounds(
  season: Season,
  rounds: readonly PairedRound<string>[],
  { playOff }: { playOff: boolean },
): SeasonEvent[] {
  let number = season.lastFixtureNumber;
  return rounds.map(({ pairs, resting }, index) => ({
    type: 'RoundScheduled',
    round: season.rounds.length + index + 1,
    playOff,
    resting,
    fixtures: pairs.map((pair) => ({ number: ++number, ...pair })),
  }));
}

export function openRoundWhenDue(season: Season, context: SeasonContext): SeasonEvent[] {
  const next = nextRound(season);
  const playing = unfinishedFixtures(season).some((fixture) => isOpen(season, fixture));
  return next && !playing ? open(season, next, context) : [];
}

/** The organiser names the round, so that a second click does not open a second one. */
export function openRoundEarly(season: Season, round: number, context: SeasonContext): Decision<SeasonEvent> {
  if (!season.started) return refuse('not-started', 'Start the season first.');
  if (season.rounds[round - 1]?.terms) return refuse('round-open', `Round ${round} has already opened.`);
  const next = nextRound(season);
  if (!next) return refuse('no-round-left', 'Every round has already opened.');
  if (next.number !== round)
    return refuse('not-next-round', `The next round to open is round ${next.number}.`);
  return accept(...open(season, next, context));
}

function nextRound(season: Season): Round | undefined {
  const waiting = unfinishedFixtures(season).find((fixture) => !isOpen(season, fixture));
  return waiting && roundOf(season, waiting);
}

function open(season: Season, { number, playOff }: Round, { rosters }: SeasonContext): SeasonEvent[] {
  const opened: SeasonEvent = {
    type: 'RoundOpened',
    round: number,
    fixtures: unfinishedFixtures(season)
      .filter(({ round }) => round === number)
      .map((fixture) => fixture.number),
    terms: { ...termsOf(season.settings), drawsAllowed: season.settings.drawsAllowed && !playOff },
  };
  const isLast = number === season.rounds.findLast((round) => !round.playOff)?.number;
  return isLast ? [{ type: 'RostersRegistered', rosters }, opened] : [opened];
}
