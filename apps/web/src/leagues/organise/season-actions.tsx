'use client';

import type { ReactNode } from 'react';
import { ConfirmedAction } from '../../forms/confirmed-action';
import { NameForm } from '../../forms/name-form';
import { seasonPath, type SeasonAddress } from '../../frame/addresses';
import { command } from '../../graphql/command';
import {
  AddSeasonDocument,
  OpenRoundDocument,
  RemoveEntrantDocument,
  RenameLeagueDocument,
  ReturnSeasonToSetUpDocument,
  SetLeagueHiddenDocument,
  StartSeasonDocument,
} from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/states';

interface InSeason {
  readonly seasonId: string;
}

interface InLeague {
  readonly leagueId: string;
}

export function RemoveEntrant({
  name,
  ...ids
}: InSeason & { readonly teamId: string; readonly name: string }): ReactNode {
  return (
    <ConfirmedAction
      variant="quiet"
      size="small"
      className="mt-auto -ml-2 self-start"
      label="Take out of the season"
      question={`Take out ${name}?`}
      action="Take it out"
      danger
      perform={() => command(RemoveEntrantDocument, ids)}
    >
      The team keeps its roster, and you can enter it again until the season starts.
    </ConfirmedAction>
  );
}

/** `children` say what starting will do. */
export function StartSeason({
  seasonId,
  season,
  children,
}: InSeason & { readonly season: SeasonAddress; readonly children: ReactNode }): ReactNode {
  return (
    <ConfirmedAction
      variant="primary"
      size="large"
      label="Start the season"
      question="Start the season?"
      action="Draw the fixtures and start"
      perform={() => command(StartSeasonDocument, { seasonId })}
      destination={seasonPath(season)}
    >
      {children}
    </ConfirmedAction>
  );
}

export function ReturnToSetUp({ seasonId }: InSeason): ReactNode {
  return (
    <ConfirmedAction
      label="Go back to set-up"
      question="Undo the start?"
      action="Undo the start"
      danger
      perform={() => command(ReturnSeasonToSetUpDocument, { seasonId })}
    >
      The fixtures, the rota and any line-ups are dropped, with any results that empty seats gave. You can
      then add or take out teams. Rosters stay as they are.
    </ConfirmedAction>
  );
}

interface Opening extends InSeason {
  readonly division: number;
  readonly round: { readonly number: number; readonly name: string; readonly isHeld: boolean };
}

export function OpenRound({ seasonId, division, round }: Opening): ReactNode {
  return (
    <ConfirmedAction
      variant={round.isHeld ? 'primary' : undefined}
      label={`Open ${round.name} now`}
      question={round.isHeld ? `Open ${round.name}?` : `Open ${round.name} early?`}
      action="Open the round"
      perform={() => command(OpenRoundDocument, { seasonId, division, round: round.number })}
    >
      {round.isHeld
        ? 'Its fixtures can then be played, as they are now paired.'
        : 'Its captains are asked for their line-ups at once. Fixtures that are still being played go on as they were.'}
    </ConfirmedAction>
  );
}

/** `children` say who will be in each division. */
export function AddSeason({
  leagueId,
  after,
  children,
}: InLeague & { readonly after: SeasonAddress; readonly children: ReactNode }): ReactNode {
  const number = after.number + 1;
  return (
    <ConfirmedAction
      variant="primary"
      label={`Set up season ${number}`}
      question={`Add season ${number}?`}
      action="Add the season"
      perform={() => command(AddSeasonDocument, { leagueId })}
      destination={`${seasonPath({ ...after, number })}/organise`}
    >
      It begins with the same teams and settings, seeded as they finished. You can change any of that before
      you start it. This season keeps its pages.
      {children}
    </ConfirmedAction>
  );
}

export function RenameLeague({ leagueId, name }: InLeague & { readonly name: string }): ReactNode {
  return (
    <NameForm
      label="League name"
      hint="Its web address stays as it is."
      name={name}
      action="Rename"
      save={(name) => command(RenameLeagueDocument, { leagueId, name }).then(() => null)}
    />
  );
}

export function HideLeague({ leagueId, isHidden }: InLeague & { readonly isHidden: boolean }): ReactNode {
  const { busy, problem, send, refresh } = useCommand();

  async function toggle(): Promise<void> {
    if (await send(SetLeagueHiddenDocument, { leagueId, hidden: !isHidden })) refresh();
  }

  return (
    <>
      <Button size="small" busy={busy} onClick={toggle}>
        {isHidden ? 'Show the sample league' : 'Hide the sample league'}
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}
