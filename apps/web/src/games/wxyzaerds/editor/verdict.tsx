import type { HandScore, LayoutChecked, Square } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Icon } from '../../../ui/icon';
import { Working } from '../table/working';
import { sameSquare, type Draft } from './draft';

export type Preview = LayoutChecked<HandScore> | null;

/** A word of one or two dice is not a fault while it is being spelt. */
function isJustBegun(preview: Preview, { word }: Draft): boolean {
  if (!preview || preview.ok || preview.refusal.code === 'unknown-word') return false;
  return preview.fault.squares.every((square) => word.some((stroke) => sameSquare(stroke, square)));
}

export function faultySquares(preview: Preview, draft: Draft): readonly Square[] {
  return !preview || preview.ok || isJustBegun(preview, draft) ? [] : preview.fault.squares;
}

interface Props {
  readonly draft: Draft;
  /** Null until the word lists have come. */
  readonly preview: Preview;
  readonly complaint: string | null;
  /** What to say while the mat is empty. */
  readonly opening: string;
}

/** What the layout scores so far, or what is wrong with it. */
export function Verdict({ draft, preview, complaint, opening }: Props): ReactNode {
  if (complaint) return <Fault>{complaint}</Fault>;
  if (draft.pieces.length === 0) return <p className="text-muted">{opening}</p>;
  if (!preview) return <p className="text-muted">Fetching the word lists. You can play without them.</p>;
  if (preview.ok) return <Working score={preview.value} />;
  if (isJustBegun(preview, draft)) return <p className="text-muted">Keep going: add another die.</p>;
  return <Fault>{preview.refusal.message}</Fault>;
}

function Fault({ children }: { readonly children: string }): ReactNode {
  return (
    <p className="flex items-start gap-1.5 text-bad">
      <Icon name="warning" className="mt-0.5" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}
