import clsx from 'clsx';
import type { ReactNode } from 'react';
import { fixturePath, resultsPath, type SeasonAddress } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { FixtureSummaryFragment, TeamNameFragment } from '../../graphql/generated/graphql';
import { Crest } from '../../teams/crest';
import { TeamLink } from '../../teams/team-link';
import { Icon } from '../../ui/icon';
import { FIXTURE_STATUS, halves } from '../league-wording';
import type { Stretch } from '../stretch';
import { VERDICTS, verdictStyle, viewpointOf } from './verdicts';

interface Round {
  readonly number: number;
  readonly name: string;
  readonly fixtures: readonly FixtureSummaryFragment[];
}

interface Props {
  readonly season: SeasonAddress;
  readonly rows: readonly {
    readonly matchPoints: number;
    readonly team: TeamNameFragment;
  }[];
  readonly rounds: readonly Round[];
  /** The rows to show. Every team has a column. */
  readonly stretch: Stretch;
}

const pairOf = (one: { id: string }, other: { id: string }): string => [one.id, other.id].sort().join(' ');

export function Crosstable({ season, rows, rounds, stretch: { from, to } }: Props): ReactNode {
  const meetings = new Map<string, { round: Round; fixture: FixtureSummaryFragment }[]>();
  for (const round of rounds) {
    for (const fixture of round.fixtures.filter(({ isPlayOff }) => !isPlayOff)) {
      const pair = pairOf(fixture.home, fixture.away);
      meetings.set(pair, [...(meetings.get(pair) ?? []), { round, fixture }]);
    }
  }

  return (
    <div className="relative scroll-pl-32 overflow-x-auto max-sm:-mr-4 max-sm:-ml-2 sm:scroll-pl-64">
      <table aria-label="Crosstable" className="w-full text-center text-sm">
        <thead>
          <tr className="text-muted *:px-1 *:pb-2">
            <th scope="col" className="sticky left-0 z-10 bg-surface text-left text-xs font-semibold">
              Team
            </th>
            {rows.map(({ team }, line) => (
              <th key={team.id} scope="col" title={team.name}>
                <Crest of={team} />
                <span className="block text-xs font-semibold">{line + 1}</span>
                <span className="sr-only">{team.name}</span>
              </th>
            ))}
            <th scope="col" className="text-xs font-semibold">
              Points
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(from - 1, to).map(({ team, matchPoints }, line) => (
            <tr key={team.id} className="border-t">
              <th
                scope="row"
                className="sticky left-0 z-10 min-w-32 bg-surface py-2 pr-2 text-left sm:w-64 sm:min-w-52"
              >
                <span className="flex items-center gap-1.5 max-sm:text-xs max-sm:[&_[data-initial]]:hidden [&_a>span:last-child]:line-clamp-2">
                  <span className="w-4 shrink-0 text-xs text-muted">{from + line}</span>
                  <TeamLink team={team} />
                </span>
              </th>
              {rows.map(({ team: opponent }) => (
                <td
                  key={opponent.id}
                  className={clsx('border-l p-1', opponent.id === team.id && 'bg-sunken text-gold')}
                >
                  {opponent.id === team.id && <Icon name="star" />}
                  <div className="mx-auto grid max-w-20 min-w-max gap-1">
                    {meetings.get(pairOf(team, opponent))?.map((meeting) => (
                      <Meeting key={meeting.fixture.id} season={season} team={team} {...meeting} />
                    ))}
                  </div>
                </td>
              ))}
              <td className="border-l">
                <LazyLink
                  href={resultsPath(season, team)}
                  className="block p-2 text-xl font-bold hover:underline"
                >
                  {matchPoints}
                </LazyLink>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface MeetingProps {
  readonly season: SeasonAddress;
  readonly team: TeamNameFragment;
  readonly round: Round;
  readonly fixture: FixtureSummaryFragment;
}

function Meeting({ season, team, round, fixture }: MeetingProps): ReactNode {
  const viewpoint = viewpointOf(team.id, fixture);
  if (!viewpoint) return null;
  const { own, other, verdict } = viewpoint;
  const score = `${halves(fixture.boardPoints[own])}–${halves(fixture.boardPoints[other])}`;
  const opponent = fixture[other].name;
  const description = verdict
    ? `${VERDICTS[verdict].against} ${opponent}${fixture.isProvisional ? ', provisionally' : ''}`
    : `${round.name} against ${opponent}: ${FIXTURE_STATUS[fixture.status]}`;
  const unplayed = fixture.status === 'PLAYING' ? 'In play' : `R${round.number}`;
  return (
    <LazyLink
      href={fixturePath(season, fixture)}

      title={description}
      className={clsx(
        'min-w-12 px-1.5 py-1.5 text-xs whitespace-nowrap hover:underline',
        verdict ? verdictStyle(verdict) : 'text-muted',
      )}
    >
      {verdict ? `${VERDICTS[verdict].letter} ${score}${fixture.isProvisional ? '*' : ''}` : unplayed}
      <span className="sr-only">: {description}</span>
    </LazyLink>
  );
}
