import type { ReactNode } from 'react';
import type { SheetPlan } from './sheet-plan';
import { WordplaySheet } from './wordplay-sheet';
import { WxyzaerdsSheet } from './wxyzaerds-sheet';

export function Scoresheet({ rules, view, ...plan }: SheetPlan & { readonly rules: string }): ReactNode {
  return rules === 'wordplay' ? (
    <WordplaySheet {...plan} view={view?.__typename === 'WordplayView' ? view : null} />
  ) : (
    <WxyzaerdsSheet {...plan} view={view?.__typename === 'WxyzaerdsView' ? view : null} />
  );
}
