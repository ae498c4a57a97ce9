import { accept, at, refuse, valid, type Checked, type Decision } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import { hasWithdrawn } from '../mishaps/absentees';
import type { BySide } from '../result';
import { advance } from '../season/evolve';
import { groupCount, MOST_FIXTURES } from '../season/format';
import { scheduleRounds, undoRound, type NewRound } from '../season/scheduling';
import {
  divisionNumbers,
  divisionPlan,
  fixturesOfRound,
  ordinaryRounds,
  stagePlan,
  stagesIn,
  teamsIn,
  type RoundKey,
  type Season,
  type SeasonContext,
} from '../season/season';
import { beginStage } from '../season/stages';
import { groupsOf, roundsToPair } from '../season/tables';

/** One line of a club's own fixture list. A division's rounds run from 1 with no gaps, and no team is in one twice. */
export interface Pairing extends BySide<string>, RoundKey {}

type Groups = readonly (readonly string[])[];

/** Begins each division that has pairings with those, in place of the draw that its format would make. */
export function drawListed(
  season: Season,
  list: readonly Pairing[],
  context: SeasonContext,
): Decision<SeasonEvent> {
  if (list.length > MOST_FIXTURES)
    return refuse('too-many-fixtures', `A season takes at most ${MOST_FIXTURES} fixtures.`);
  const events: SeasonEvent[] = [];
  let state = season;
  for (const division of divisionNumbers(season)) {
    const pairings = list.filter((pairing) => pairing.division === division);
    if (pairings.length === 0) continue;
    const groups = groupsFor(season, division, pairings);
    if (!groups.ok) return groups;
    const key = { division, stage: 1 };
    const rounds = Array.from({ length: Math.max(...pairings.map(({ round }) => round)) }, (_, index) =>
      roundOf(
        pairings.filter(({ round }) => round === index + 1),
        groups.value,
      ),
    );
    const drawn = [
      beginStage(key, groups.value, context),
      ...scheduleRounds(state, key, rounds, { listed: true }),
    ];
    events.push(...drawn);
    state = drawn.reduce(advance, state);
  }
  return accept(...events);
}

/** Gives a Swiss the listed pairings for its latest round if that has not begun, or else for its next. */
export function pairListed(
  season: Season,
  division: number,
  pairs: readonly BySide<string>[],
): Decision<SeasonEvent> {
  const stage = stagesIn(season, division).at(-1);
  if (!stage || stagePlan(season, stage).format !== 'swiss') {
    return refuse('not-pairable', 'Only the latest round of a Swiss can have its pairings changed.');
  }
  const latest = ordinaryRounds(season, stage).at(-1);
  const fixtures = latest ? fixturesOfRound(season, latest) : [];
  const undone = latest && fixtures.every(({ began }) => !began) ? undoRound(season, latest) : [];
  if (undone.length === 0 && fixtures.some(({ result }) => !result)) {
    return refuse(
      'round-unfinished',
      'A round of a Swiss is paired only once the last has all of its results.',
    );
  }
  const state = undone.reduce(advance, season);
  if (roundsToPair(state, stage) === 0) {
    return refuse(
      'no-round-left',
      'The Swiss has had all of its rounds. Give it more in the season’s settings.',
    );
  }
  const field = at(stage.groups, 0).filter((team) => !hasWithdrawn(season, team));
  if (!pairs.every(({ home, away }) => field.includes(home) && field.includes(away))) {
    return refuse('not-in-round', 'One of that round’s teams is not in the Swiss, or has withdrawn.');
  }
  const { fixtures: paired, byes } = roundOf(pairs, [field]);
  // A bye scores, so a row that is merely missing must not give two of them.
  if (byes.length > 1) {
    return refuse(
      'round-incomplete',
      `That round leaves out ${byes.length} entrants, and a Swiss has one bye at most.`,
    );
  }
  return accept(...undone, ...scheduleRounds(state, stage, [{ fixtures: paired, byes }], { listed: true }));
}

/** The seeding's groups if the list keeps to them, and otherwise those that the list itself makes. */
export function groupsFor(
  season: Season,
  division: number,
  pairings: readonly BySide<string>[],
): Checked<Groups> {
  const key = { division, stage: 1 };
  const seeded = groupsOf(season, key);
  if (
    pairings.every(({ home, away }) => seeded.some((teams) => teams.includes(home) && teams.includes(away)))
  ) {
    return valid(seeded);
  }
  let groups = seeded.flat().map((team) => [team]);
  for (const { home, away } of pairings) {
    const meets = (teams: readonly string[]): boolean => teams.includes(home) || teams.includes(away);
    groups = [...groups.filter((teams) => !meets(teams)), groups.filter(meets).flat()];
  }
  const wanted = groupCount(stagePlan(season, key));
  if (groups.length === wanted && groups.every((teams) => teams.length > 1)) {
    const bySeed = teamsIn(season, division);
    return valid(groups.map((teams) => bySeed.filter((team) => teams.includes(team))));
  }
  const { name } = divisionPlan(season, division);
  return refuse(
    'groups-differ',
    `${name} is played in ${wanted} groups, but these fixtures do not split it into as many.`,
  );
}

function roundOf(pairs: readonly BySide<string>[], groups: Groups): NewRound {
  const playing = new Set(pairs.flatMap(({ home, away }) => [home, away]));
  return {
    fixtures: pairs.map(({ home, away }) => ({
      home,
      away,
      group: groups.findIndex((teams) => teams.includes(home)) + 1,
      slot: null,
    })),
    byes: groups.flat().filter((team) => !playing.has(team)),
  };
}
