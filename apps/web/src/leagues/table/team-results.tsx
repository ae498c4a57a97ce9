import type { ReactNode } from 'react';
import { fixturePath, type SeasonAddress } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { FixtureResultLineFragment, StandingFragment } from '../../graphql/generated/graphql';
import { FixtureState } from '../fixtures/fixture-list';
import { halves, signed } from '../league-wording';
import { VERDICTS, verdictStyle, viewpointOf } from './verdicts';

interface Props {
  readonly season: SeasonAddress;
  readonly teamId: string;
  readonly fixtures: readonly (FixtureResultLineFragment & { readonly round: string })[];
  /** A knockout has none. */
  readonly totals?: Pick<StandingFragment, 'spread' | 'boardPoints' | 'matchPoints'>;
}

/** One team's fixtures, with what each added to its line in the table. */
export function TeamResults({ fixtures, totals, ...whose }: Props): ReactNode {
  return (
    <table aria-label="Results" className="w-full text-center">
      <thead>
        <tr className="text-xs text-muted *:px-1 *:pb-2 *:font-semibold sm:*:px-3">
          <th scope="col" className="w-full pl-0! text-left">
            Against
          </th>
          <th scope="col">Spread</th>
          <th scope="col">Board points</th>
          <th scope="col">Match points</th>
        </tr>
      </thead>
      <tbody>
        {fixtures.map((fixture) => (
          <Result key={fixture.id} fixture={fixture} {...whose} />
        ))}
      </tbody>
      {totals && (
        <tfoot>
          <tr className="border-t-2 text-lg font-bold *:pt-2">
            <th scope="row" className="text-left">
              In the table
            </th>
            <td>{signed(totals.spread)}</td>
            <td>{halves(totals.boardPoints)}</td>
            <td>{halves(totals.matchPoints)}</td>
          </tr>
        </tfoot>
      )}
    </table>
  );
}

function Result({
  season,
  teamId,
  fixture,
}: Pick<Props, 'season' | 'teamId'> & { readonly fixture: Props['fixtures'][number] }): ReactNode {
  const viewpoint = viewpointOf(teamId, fixture);
  if (!viewpoint) return null;
  const { own, other, verdict } = viewpoint;
  const { outcome, boardPoints, isPlayOff } = fixture;
  const href = fixturePath(season, fixture);
  const figures = outcome &&
    !isPlayOff && [
      signed(outcome.gamePoints[own] - outcome.gamePoints[other]),
      halves(boardPoints[own]),
      outcome.matchPoints[own],
    ];
  return (
    <tr className="border-t">
      <th scope="row" className="text-left font-normal">
        <LazyLink href={href} className="group flex items-center gap-2 py-2 max-sm:text-sm sm:gap-3">
          {verdict ? (
            <span
              role="img"
              aria-label={VERDICTS[verdict].word}
              className={`text-xs ${verdictStyle(verdict)}`}
            >
              {VERDICTS[verdict].letter}
            </span>
          ) : (
            <span className="w-6 shrink-0" />
          )}
          <span>
            <span className="block leading-tight font-semibold wrap-anywhere group-hover:underline">
              {fixture[other].name}
            </span>
            <span className="text-xs text-muted sm:text-sm">
              {fixture.round}, {own}
              {fixture.isProvisional && ' · provisional'}
            </span>
          </span>
        </LazyLink>
      </th>
      {figures ? (
        figures.map((figure, column) => (
          <td key={column}>
            <LazyLink href={href} tabIndex={-1} className="block py-2 hover:underline">
              {figure}
            </LazyLink>
          </td>
        ))
      ) : (
        <td colSpan={3} className="text-sm text-muted">
          {outcome ? 'Not added to the table' : <FixtureState fixture={fixture} />}
        </td>
      )}
    </tr>
  );
}
