import type { Actions } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { figure } from '../../../ui/wording';
import { keepFocus } from './dragging';
import type { Preview } from './verdict';

interface Props {
  readonly may: Actions;
  readonly empty: boolean;
  readonly preview: Preview;
  readonly busy: boolean;
  readonly onRerollCobra: () => void;
  readonly onRerollLetters: () => void;
  readonly onSubmit: () => void;
}

/** In the order that the rules allow them. A used button keeps its place, so the others never move under a thumb. */
export function HandActions({
  may,
  empty,
  preview,
  busy,
  onRerollCobra,
  onRerollLetters,
  onSubmit,
}: Props): ReactNode {
  const letters = may.rerollLetters;
  return (
    <div className="grid min-h-13 grid-cols-[1fr_1fr_1.5fr] gap-1.5">
      <Button
        size="small"
        busy={busy}
        disabled={!may.rerollCobra}
        onMouseDown={keepFocus}
        onClick={onRerollCobra}
      >
        Re-roll Cobra
      </Button>
      <Button size="small" busy={busy} disabled={!letters} onClick={onRerollLetters}>
        Re-roll{' '}
        {letters ? `${letters.fewest < letters.most ? 'up\u00a0to\u00a0' : ''}${letters.most}` : 'letters'}
      </Button>
      <Button
        variant={empty || preview?.ok === false ? 'secondary' : 'primary'}
        busy={busy}
        disabled={preview?.ok === false}
        onClick={onSubmit}
      >
        {empty ? 'Pass' : preview?.ok ? `Play for ${figure(preview.value.total)}` : 'Play'}
      </Button>
    </div>
  );
}
