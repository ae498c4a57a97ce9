import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { seasonPath } from '../frame/addresses';
import type { SeasonOutlineFragment } from '../graphql/generated/graphql';
import { PartLinks } from '../leagues/stages/part-links';
import { partQuery, type SeasonPart } from '../leagues/season-part';
import type { SeasonRoute } from '../leagues/season-route';
import { outlineFor } from '../leagues/stretch';
import { Choices } from './print-frame';

export interface PrintedRound {
  readonly outline: SeasonOutlineFragment;
  readonly part: SeasonPart;
  readonly round: SeasonOutlineFragment['rounds'][number];
  /** The league, the season and any division. */
  readonly competition: string;
  readonly back: { readonly href: string; readonly label: string };
}

export function competitionOf(season: SeasonOutlineFragment, division: number): string {
  const named = season.divisions.length > 1 ? `, ${season.divisions[division - 1]?.name}` : '';
  return `${season.league.name}, ${season.name}${named}`;
}

/** The round that an address asks for, or else the one being played. */
export async function printedRound(route: SeasonRoute): Promise<PrintedRound> {
  const { season, part, round: asked } = await outlineFor(route);
  const { division } = part;
  return {
    outline: season,
    part,
    round: season.rounds.find(({ number }) => number === asked) ?? notFound(),
    competition: competitionOf(season, division),
    back: {
      href: `${seasonPath(season)}/fixtures${partQuery({ division }, { round: asked })}`,
      label: 'Back to the fixtures',
    },
  };
}

interface Props extends PrintedRound {
  readonly page: 'pairings' | 'scoresheets';
  /** Whether every round is shown, on a page that can do so. */
  readonly all?: boolean;
}

export function RoundChoices({ outline, part, round, page, all }: Props): ReactNode {
  const division = { division: part.division };
  const rounds = outline.rounds.map(({ number }) => ({
    href: partQuery(division, { round: number }),
    label: String(number),
    chosen: !all && number === round.number,
  }));
  const every =
    all === undefined ? [] : [{ href: partQuery(division, { all: 1 }), label: 'All', chosen: all }];
  return (
    <>
      <PartLinks season={outline} page={`/print/${page}`} part={part} divisionsOnly />
      <Choices label="Round" choices={[...every, ...rounds]} />
    </>
  );
}
