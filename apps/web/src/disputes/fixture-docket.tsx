import type { ReactNode } from 'react';
import type { DocketDetailFragment, FixtureSummaryFragment } from '../graphql/generated/graphql';
import { SIDES } from '../leagues/fixtures/fixture-list';
import { Card } from '../ui/card';
import { LocalTime } from '../ui/local-time';
import { DisputeRows } from './dispute-rows';
import { ResultActions } from './result-actions';
import { Quotation } from './story';

interface Props {
  readonly fixture: FixtureSummaryFragment;
  readonly docket: DocketDetailFragment;
  /** A result that was imported as totals has none, and is disputed as a whole. */
  readonly hasBoards: boolean;
}

/** How a fixture's result stands, and its disputes. */
export function FixtureDocket({ fixture, docket, hasBoards }: Props): ReactNode {
  const { result, disputes } = docket;
  const open = disputes.filter(({ hearing }) => hearing).length;
  return (
    <>
      {disputes.length > 0 && (
        <Card title="Disputes and rulings">
          <DisputeRows disputes={disputes} />
        </Card>
      )}
      {result?.final && (
        <Card title="The result is final">
          <p className="mb-2 last:mb-0">
            {result.final.summary} It has been final since <LocalTime at={result.final.at} />.
          </p>
          {result.final.reason && <Quotation>{result.final.reason}</Quotation>}
        </Card>
      )}
      {result && !result.final && (
        <Card title="The result is provisional">
          <div className="grid grid-cols-1 gap-3">
            <p>
              {hasBoards
                ? 'It counts already, but a player or a captain can dispute any of its boards until'
                : 'It counts already, but either captain can dispute it until'}{' '}
              <LocalTime at={result.deadline} />
              {open > 0 && ', and for as long as a dispute is open'}. It is final sooner if both captains
              confirm it.
            </p>
            {SIDES.filter(({ name }) => result.confirmedBy.includes(name)).map(({ side }) => (
              <p key={side} className="font-medium wrap-anywhere">
                {fixture[side].name} has confirmed it.
              </p>
            ))}
            <ResultActions fixtureId={fixture.id} result={result} openDisputes={open} />
          </div>
        </Card>
      )}
    </>
  );
}
