'use client';

import type { ReactNode } from 'react';
import { QuickAction } from '../../forms/quick-action';
import type { SeasonAddress } from '../../frame/addresses';
import { command } from '../../graphql/command';
import {
  AgreeSwapDocument,
  DropSwapDocument,
  PreviewSwapDocument,
  type OwnRotaFragment,
} from '../../graphql/generated/graphql';
import { request } from '../../graphql/request';
import { PreviewedAction } from '../../leagues/effects/previewed-action';
import { DutyLine } from './duty-line';

interface Props {
  readonly season: SeasonAddress;
  readonly swap: OwnRotaFragment['swaps'][number];
}

export function ProposedSwap({ season, swap: { offered, wanted, viewerCanAgree } }: Props): ReactNode {
  const variables = { fixtureId: offered.id, otherFixtureId: wanted.id };
  const [own, theirs] = viewerCanAgree ? [wanted, offered] : [offered, wanted];
  const other = (theirs.duty.moderator ?? theirs.duty.team)?.name;
  return (
    <div className="grid grid-cols-1 gap-2 rounded-xl border border-accent/40 bg-accent/5 p-3">
      <p className="font-semibold">
        {viewerCanAgree ? `${other} would like to swap with you` : `You have asked ${other} for a swap`}
      </p>
      <p className="eyebrow">You give</p>
      <DutyLine season={season} fixture={own} withRound />
      <p className="eyebrow">You take</p>
      <DutyLine season={season} fixture={theirs} withRound />
      <div className="flex flex-wrap gap-2">
        {viewerCanAgree && (
          <PreviewedAction
            size="small"
            variant="primary"
            label="Agree"
            title="Agree to the swap?"
            action="Swap the duties"
            preview={() => request(PreviewSwapDocument, { fixtureId: own.id, otherFixtureId: theirs.id })}
            perform={() => command(AgreeSwapDocument, variables)}
          />
        )}
        <QuickAction size="small" perform={() => command(DropSwapDocument, variables)}>
          {viewerCanAgree ? 'Decline' : 'Take it back'}
        </QuickAction>
      </div>
    </div>
  );
}
