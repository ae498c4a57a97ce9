import type { ReactNode } from 'react';
import type { OrganisedSeasonFragment } from '../../graphql/generated/graphql';
import { Disclosure } from '../../ui/disclosure';
import { Notes } from '../../ui/notes';
import { count, listOf } from '../../ui/wording';
import { fixtureTitle } from '../league-wording';
import { StartSeason } from './season-actions';

type Preview = NonNullable<OrganisedSeasonFragment['preview']>;

/** What starting the season will do, and the button that does it. */
export function StartPreview({ season }: { readonly season: OrganisedSeasonFragment }): ReactNode {
  const { preview } = season;
  if (!preview) return null;
  if (preview.obstacle) return <p className="text-muted">{preview.obstacle.message}</p>;

  const totals = [
    [preview.roundCount, 'round'],
    [preview.fixtureCount, 'fixture'],
    [preview.gameCount, 'game'],
  ] as const;
  const warnings = <Notes label="Warnings" icon="warning" notes={preview.warnings} />;
  return (
    <div className="grid grid-cols-1 gap-4">
      <ul className="felt grid grid-cols-3 rounded-2xl p-4 text-center text-sm">
        {totals.map(([total, noun]) => (
          <li key={noun}>
            <span className="block font-display text-3xl font-bold text-gold sm:text-4xl">{total}</span>{' '}
            {total === 1 ? noun : `${noun}s`}
          </li>
        ))}
      </ul>
      {warnings}
      <Disclosure title="The draw" summary="The fixtures that are drawn at once, and who will moderate them">
        <Draw rounds={preview.rounds} several={season.divisions.length > 1} />
      </Disclosure>
      {season.viewerCanStart && (
        <StartSeason seasonId={season.id} season={{ number: season.number, league: season.league }}>
          <p className="mb-3">
            That makes {count(preview.fixtureCount, 'fixture')} over {count(preview.roundCount, 'round')},
            each with a Moderator. The first round opens{' '}
            {season.calendar ? 'in time for its date' : 'at once'}, unless you hold it. You can undo this
            until the first game.
          </p>
          {warnings}
        </StartSeason>
      )}
    </div>
  );
}

function Draw({ rounds, several }: Pick<Preview, 'rounds'> & { readonly several: boolean }): ReactNode {
  return (
    <div className="grid gap-5 sm:grid-cols-2 lg:grid-cols-3">
      {rounds.map(({ name, division, fixtures, resting }, index) => (
        <div key={index} className="min-w-0">
          <h3 className="mb-1 text-lg">
            {several && `${division.name}, `}
            {name}
          </h3>
          <ul className="grid grid-cols-1 gap-2 text-sm">
            {fixtures.map((fixture, place) => (
              <li key={place}>
                {fixtureTitle(fixture)}
                <span className="block text-xs text-muted">
                  Moderated by {fixture.moderatorTeam?.name ?? 'you'}
                </span>
              </li>
            ))}
            {resting.length > 0 && (
              <li className="text-muted">Resting: {listOf(resting.map(({ name }) => name))}</li>
            )}
          </ul>
        </div>
      ))}
    </div>
  );
}
