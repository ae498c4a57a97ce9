import type { ReactNode } from 'react';
import { seasonPath } from '../../frame/addresses';
import type { OrganisedSeasonFragment } from '../../graphql/generated/graphql';
import { Crest } from '../../teams/crest';
import { Badge } from '../../ui/badge';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { count, listOf } from '../../ui/wording';
import { seasonProgress } from '../league-wording';
import { partQuery } from '../season-part';
import { AddSeason, OpenRound, ReturnToSetUp } from './season-actions';
import { WayOn } from './way-on';

const MOST_CRESTS = 8;

const RUNNING =
  'Each round opens by itself, in time for its date or else when the one before is complete, unless you hold it. If a fixture is stuck, go to it: you can close its line-ups, enter its results by hand, or record a forfeit.';

const GUIDANCE = {
  SETTING_UP: null,
  RUNNING,
  PLAYING_OFF: `A deciding place is tied, and its play-off has been arranged. ${RUNNING}`,
  ENDED: 'The season is over, and its pages stay as they are.',
};

interface Props {
  readonly season: OrganisedSeasonFragment;
}

/** What a season that has started needs from its organiser, or offers them. */
export function NextSteps({ season }: Props): ReactNode {
  const { league, divisions } = season;
  const several = divisions.length > 1;
  const isHeld = divisions.some(({ nextRound }) => nextRound?.isHeld);
  return (
    <div id="next-steps" className="grid grid-cols-1 gap-5">
      {divisions.map(
        ({ number, name, choice }) =>
          choice && (
            <WayOn
              key={number}
              seasonId={season.id}
              division={number}
              name={several ? name : null}
              choice={choice}
            />
          ),
      )}
      <Card felt title="What happens next">
        <StateOfPlay season={season} />
        {divisions
          .filter(({ nextRound, pairableRound, choice }) => !choice && (nextRound || pairableRound))
          .map(({ number: division, name, nextRound, pairableRound }) => (
            <div
              key={division}
              role="group"
              aria-label={name}
              className="mt-4 flex flex-wrap items-center gap-2"
            >
              {several && <h3 className="mr-2 min-w-0 text-lg">{name}</h3>}
              {nextRound?.isHeld && (
                <p className="w-full font-semibold">
                  {nextRound.name} is paired, and waits for you to open it.
                </p>
              )}
              {pairableRound && (
                <ButtonLink href={`${seasonPath(season)}/organise/pairings${partQuery({ division })}`}>
                  Check the pairings
                </ButtonLink>
              )}
              {nextRound && <OpenRound seasonId={season.id} division={division} round={nextRound} />}
            </div>
          ))}
        <div className="mt-4 flex flex-wrap gap-2 empty:hidden">
          {season.status !== 'ENDED' && (
            <ButtonLink href={`${seasonPath(season)}/fixtures`} variant={isHeld ? undefined : 'primary'}>
              Go to the fixtures
            </ButtonLink>
          )}
          {season.viewerCanReturnToSetUp && <ReturnToSetUp seasonId={season.id} />}
          {league.viewerCanAddSeason && season.number === league.currentSeason.number && (
            <AddSeason leagueId={league.id} after={{ number: season.number, league }}>
              {several && <NextDivisions season={season} />}
            </AddSeason>
          )}
        </div>
        <p className="mt-4 max-w-prose text-sm text-muted">{GUIDANCE[season.status]}</p>
      </Card>
    </div>
  );
}

function StateOfPlay({ season }: Props): ReactNode {
  const teams = season.divisions.flatMap((division) => division.teams);
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3">
      <p className="min-w-0 font-display text-3xl font-semibold text-gold sm:text-4xl">
        {season.status !== 'ENDED' && <span className="eyebrow block font-sans">Now</span>}
        {seasonProgress(season)}
      </p>
      <p className="flex flex-wrap items-center gap-1.5">
        {teams.slice(0, MOST_CRESTS).map((team) => (
          <Crest key={team.id} of={team} className="[--crest:1.75rem] sm:[--crest:2.75rem]" />
        ))}
        <span className="ml-1 text-sm text-muted">
          {count(teams.length, season.settings.individual ? 'player' : 'team')}
        </span>
      </p>
    </div>
  );
}

function NextDivisions({ season }: Props): ReactNode {
  return (
    <dl className="mt-3 grid grid-cols-1 gap-2 text-left">
      {season.divisions.map(({ number, name, nextSeason }) => (
        <div key={number}>
          <dt className="font-semibold text-ink">{name}</dt>
          {nextSeason
            .filter(({ from }) => from !== number)
            .map(({ team, from }, place) => (
              <dd key={place} className="flex items-center justify-between gap-2 py-0.5 text-ink">
                <span className="min-w-0">{team.name}</span>
                {from > number ? <Badge tone="good">Promoted</Badge> : <Badge tone="bad">Relegated</Badge>}
              </dd>
            ))}
          <dd className="text-sm">
            Staying:{' '}
            {listOf(nextSeason.flatMap(({ team, from }) => (from === number ? team.name : []))) || 'nobody'}.
          </dd>
        </div>
      ))}
    </dl>
  );
}
