import {
  divisionPlan,
  nameOfRound,
  nameOfTable,
  roundOf,
  tiesIn,
  type BySide,
  type Change,
  type Effects,
  type Line,
  type RoundKey,
  type Season,
  type SeasonFixture,
} from '@spellkeeper/competition';
import { listed } from '@spellkeeper/decider';
import { describeDates, type DateEffectsNode } from '../../calendar/describe-dates';

export const FIXTURE_CHANGES = ['added', 'removed', 'result'] as const;

type NameOf = (id: string) => string;

interface FixtureNames extends BySide<string> {
  readonly round: string;
}

interface FixtureEffect extends FixtureNames, Partial<Change<BySide<number>>> {
  readonly change: (typeof FIXTURE_CHANGES)[number];
  readonly hasBegun: boolean;
}

export interface EffectsNode extends DateEffectsNode {
  readonly notes: string[];
  readonly tables: { title: string; moves: (Change<Line | null> & { team: string })[] }[];
  readonly fixtures: FixtureEffect[];
  readonly playOffs: { isCalled: boolean; decides: string | undefined; table: string; teams: string[] }[];
  readonly duties: (FixtureNames & Change<string>)[];
}

export function describeEffects(
  effects: Effects,
  { before, after }: Change<Season>,
  nameOf: NameOf,
): EffectsNode {
  const named = (season: Season, fixture: SeasonFixture): FixtureNames => ({
    round: roundTitle(season, fixture),
    home: nameOf(fixture.home),
    away: nameOf(fixture.away),
  });
  const moderator = ({ duty }: SeasonFixture): string => {
    const id = duty?.player ?? duty?.team;
    return id ? nameOf(id) : 'the organiser';
  };
  const playOffs = (season: Season, calls: Effects['playOffsCalled']): EffectsNode['playOffs'] =>
    calls.map((call) => ({
      isCalled: season === after,
      decides: tiesIn(season, call).find(({ group, place }) => group === call.group && place === call.place)
        ?.decides,
      table: nameOfTable(season, call),
      teams: call.teams.map(nameOf),
    }));
  const effect = (
    change: FixtureEffect['change'],
    names: FixtureNames,
    was?: SeasonFixture,
    now?: SeasonFixture,
  ): FixtureEffect => ({
    ...names,
    change,
    hasBegun: was?.began ?? false,
    before: was?.result?.boardPoints,
    after: now?.result?.boardPoints,
  });

  return {
    notes: notesOn(effects, after, nameOf),
    tables: effects.tables.map(({ key, moves }) => ({
      title: nameOfTable(after, key),
      moves: moves.map((move) => ({ ...move, team: nameOf(move.team) })),
    })),
    fixtures: [
      ...effects.results.map((both) => effect('result', named(after, both.after), both.before, both.after)),
      ...effects.removed.map((fixture) => effect('removed', named(before, fixture), fixture)),
      ...effects.added.map((fixture) => effect('added', named(after, fixture), undefined, fixture)),
    ],
    playOffs: [...playOffs(before, effects.playOffsCancelled), ...playOffs(after, effects.playOffsCalled)],
    ...describeDates(effects, after, (fixture) => named(after, fixture)),
    duties: effects.duties.map((both) => ({
      ...named(after, both.after),
      before: moderator(both.before),
      after: moderator(both.after),
    })),
  };
}

export function roundTitle(season: Season, key: RoundKey): string {
  const round = roundOf(season, key);
  const name = round ? nameOfRound(season, round) : `Round ${key.round}`;
  return season.settings.divisions.length > 1 ? `${divisionPlan(season, key.division).name}, ${name}` : name;
}

function notesOn(effects: Effects, season: Season, nameOf: NameOf): string[] {
  const title = (division: number): string =>
    season.settings.divisions.length > 1 ? divisionPlan(season, division).name : 'The season';
  const labelled = (label: string, teams: readonly string[]): string[] =>
    teams.length > 0 ? [`${label}: ${listed(teams.map(nameOf))}.`] : [];
  return [
    ...effects.endings.flatMap(({ division, before, after }) => {
      if (!after) return `${title(division)} is no longer over.`;
      const old =
        before?.champion && before.champion !== after.champion
          ? `, in place of ${nameOf(before.champion)}`
          : '';
      const champion = after.champion ? `${nameOf(after.champion)} as champion` : 'no champion';
      return [
        `${title(division)} ends with ${champion}${old}.`,
        ...labelled('Promoted', after.promoted),
        ...labelled('Relegated', after.relegated),
      ];
    }),
    ...effects.leftToLots.map(
      ({ division }) => `${title(division)} goes to the drawing of lots, so the rest cannot be shown yet.`,
    ),
    ...effects.choices.map(
      (division) =>
        `${title(division)} waits for the organiser to choose the way on, as later fixtures have begun.`,
    ),
    ...effects.byes.flatMap(({ division, number, byes }) =>
      labelled(`Bye in ${roundTitle(season, { division, round: number })}`, byes),
    ),
    ...effects.roundsOpened.map(
      ({ division, number }) => `Opens: ${roundTitle(season, { division, round: number })}.`,
    ),
  ];
}
