import type { ReactNode } from 'react';
import type { SeasonMishapsFragment } from '../../graphql/generated/graphql';
import { Card } from '../../ui/card';
import { LateEntry } from './late-entry';
import { NewCaptain, Transfer } from './roster-actions';
import { Sanctions } from './sanctions';
import { GivePenalty, Withdraw } from './team-actions';
import { UndoRound } from './undo-round';

/** The organiser's remedies for a season that has started. */
export function SeasonMishaps({ season }: { readonly season: SeasonMishapsFragment }): ReactNode {
  const { id: seasonId, settings, withdrawals } = season;
  const noun = settings.individual ? 'player' : 'team';
  const divisions = season.divisions.map(({ teams, ...division }) => division);
  const all = season.divisions
    .flatMap(({ teams }) => teams)
    .toSorted((one, next) => one.name.localeCompare(next.name));
  const teams = all.filter(({ id }) => !withdrawals.some(({ team }) => team.id === id));
  const isRunning = season.status !== 'ENDED';
  return (
    <Card title="When something goes wrong">
      <div className="grid grid-cols-1 gap-4">
        <p className="max-w-prose text-muted">
          Each of these shows what it would do before you confirm it. For a forfeit, a substitute, an
          abandoned game or a result by hand, go to the fixture.
        </p>
        <div className="flex flex-wrap gap-2">
          {isRunning && <LateEntry seasonId={seasonId} divisions={divisions} noun={noun} />}
          {isRunning && <Withdraw seasonId={seasonId} teams={teams} noun={noun} />}
          <GivePenalty seasonId={seasonId} teams={all} noun={noun} />
          {isRunning && !settings.individual && (
            <>
              <Transfer seasonId={seasonId} teams={all} to={teams} />
              <NewCaptain seasonId={seasonId} teams={teams} />
            </>
          )}
          <UndoRound seasonId={seasonId} divisions={divisions} />
        </div>
        <Sanctions season={season} canReverse />
      </div>
    </Card>
  );
}
