import { at } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import { roundRobin, type PairedRound } from '../pairing/berger';
import { SIDES, type BySide } from '../result';
import { advance } from '../season/evolve';
import { addFixtures, dropFixture, scheduleRounds, together } from '../season/scheduling';
import { ordinaryRounds, type Round, type Season, type SeasonFixture, type TableKey } from '../season/season';
import { groupsOf } from '../season/tables';
import { pairKey } from '../table/stage';
import { latestRound, livingFixtures } from './position';
import { walkover } from './walkovers';

type Pair = BySide<string>;

/**
 * Fits a round robin's rounds still to come round a group that has gained a team, and adds rounds for what is left.
 * In a group that was odd, the newcomer takes the resting team's turns and no other fixture moves.
 */
export function redraw(
  season: Season,
  key: TableKey,
  { double }: { readonly double: boolean },
): SeasonEvent[] {
  const latest = latestRound(season, key.division);
  const rounds = ordinaryRounds(season, key);
  const coming = rounds.filter(({ number }) => number > latest);
  const teams = at(groupsOf(season, key), key.group - 1);
  const meeting = double ? leg : pairKey;
  const settled = new Set(
    rounds
      .flatMap((round) => fixturesOfGroup(season, round, key))
      .filter(({ round }) => round <= latest)
      .map(meeting),
  );

  const table = roundRobin(teams, { double });
  const past = rounds.length - coming.length;
  const wanted = [...table.slice(past), ...table.slice(0, past)]
    .map(({ pairs, resting }) => ({ resting, pairs: pairs.filter((pair) => !settled.has(meeting(pair))) }))
    .filter(({ pairs }) => pairs.length > 0);

  const events: SeasonEvent[] = [];
  let state = season;
  for (const [index, round] of coming.entries()) {
    const refitted = refit(state, round, key, wanted[index] ?? { pairs: [], resting: null }, teams);
    events.push(...refitted);
    state = refitted.reduce(advance, state);
  }
  const extra = together([{ group: key.group, rounds: wanted.slice(coming.length) }]);
  const added = scheduleRounds(state, key, extra);
  return [...events, ...added, ...concedeAgain(season, added.reduce(advance, state), meeting)];
}

/** A fixture that had been conceded is still conceded in its new round. */
function concedeAgain(before: Season, after: Season, meeting: (pair: Pair) => string): SeasonEvent[] {
  const conceded = before.fixtures.filter(
    ({ concession, standing, struck }) => concession && (standing === 'counts' || struck),
  );
  return after.fixtures.slice(before.fixtures.length).flatMap((fixture) => {
    const old = conceded.find((other) => meeting(other) === meeting(fixture));
    if (!old?.concession) return [];
    const absent = SIDES.filter((side) => old.walkover?.some((was) => old[was] === fixture[side]));
    return [
      { type: 'FixtureConceded', fixture: fixture.number, absent, reason: old.concession },
      walkover(after, fixture, absent),
    ];
  });
}

function refit(
  season: Season,
  round: Round,
  key: TableKey,
  { pairs, resting }: PairedRound<string>,
  teams: readonly string[],
): SeasonEvent[] {
  const present = fixturesOfGroup(season, round, key);
  const lacks = (list: readonly Pair[]) => (pair: Pair) => !list.some((other) => leg(other) === leg(pair));
  const added = pairs.filter(lacks(present)).map((pair) => ({ ...pair, group: key.group, slot: null }));
  const byes = [...round.byes.filter((team) => !teams.includes(team)), ...(resting ? [resting] : [])];
  return [
    { type: 'RoundRedrawn', division: round.division, round: round.number, byes },
    ...present.filter(lacks(pairs)).map(dropFixture),
    ...(added.length > 0 ? [addFixtures(season, round, added)] : []),
  ];
}

function fixturesOfGroup(season: Season, round: Round, { group }: TableKey): SeasonFixture[] {
  return livingFixtures(season, round).filter((fixture) => fixture.group === group);
}

function leg({ home, away }: Pair): string {
  return JSON.stringify([home, away]);
}
