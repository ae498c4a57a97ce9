import type { ReactNode } from 'react';
import type { SeasonAddress } from '../../frame/addresses';
import type { OwnRotaFragment } from '../../graphql/generated/graphql';
import { Card } from '../../ui/card';
import { DaysAway } from './days-away';
import { DutyLine } from './duty-line';
import { ProposedSwap } from './proposed-swap';
import { SwapDuty } from './swap-duty';

interface Props {
  readonly season: SeasonAddress;
  readonly rota: OwnRotaFragment;
  readonly organises: boolean;
}

/** The viewer's own duties, swaps and days away. Nothing for a spectator. */
export function OwnRota({ season, rota, organises }: Props): ReactNode {
  const { id, away, viewerDuties, swaps, viewerCanNoteAway } = rota;
  return (
    <>
      {viewerDuties.length > 0 && (
        <Card title="Your duties">
          <div className="grid grid-cols-1 gap-2">
            {swaps.map((swap) => (
              <ProposedSwap key={swap.offered.id} season={season} swap={swap} />
            ))}
            <ul className="divide-y">
              {viewerDuties.map((fixture) => (
                <li key={fixture.id} className="flex items-center justify-between gap-3 py-2">
                  <DutyLine season={season} fixture={fixture} withRound />
                  {fixture.viewerCanSwapDuty && <SwapDuty fixture={fixture} decides={organises} />}
                </li>
              ))}
            </ul>
          </div>
        </Card>
      )}
      {(viewerCanNoteAway || organises) && (
        <DaysAway rota={{ id, away, viewerCanNoteAway }} organises={organises} />
      )}
    </>
  );
}
