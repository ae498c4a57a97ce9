import type { Direction } from '@spellkeeper/wxyzaerds';
import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import { Icon } from '../../../ui/icon';
import { EMPTY_DRAFT, pieceAt, wordText, type Draft } from './draft';
import { keepFocus } from './dragging';
import { nudge, takeBack, turn, undo } from './edits';
import { nameSquare } from './mat';

const ARROWS: Record<string, [Direction, 1 | -1]> = {
  ArrowLeft: ['across', -1],
  ArrowRight: ['across', 1],
  ArrowUp: ['down', -1],
  ArrowDown: ['down', 1],
};

function afterKey(draft: Draft, key: string): Draft | null {
  const arrow = ARROWS[key];
  if (arrow) return nudge(draft, ...arrow);
  if (key === 'Escape') return EMPTY_DRAFT;
  if (key === 'Delete' && pieceAt(draft, draft.cursor)) return takeBack(draft, draft.cursor);
  // While there is a word, Backspace changes the box's text like any other key.
  return key === 'Backspace' && draft.word.length === 0 ? undo(draft) : null;
}

interface Props {
  readonly draft: Draft;
  readonly onEdit: (draft: Draft) => void;
  readonly onType: (text: string) => void;
  readonly onEnter: () => void;
}

/** Where a word is typed, with the buttons that do what its keys do. */
export function WordBox({ draft, onEdit, onType, onEnter }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const placeId = useId();
  const { cursor, direction } = draft;

  useEffect(() => {
    // On a phone this would raise the keyboard over the dice.
    if (matchMedia('(pointer: fine)').matches) input.current?.focus({ preventScroll: true });

    function catchLetter({ key, target, ctrlKey, metaKey, altKey }: globalThis.KeyboardEvent): void {
      const elsewhere = target instanceof Element && target.closest('input, textarea, select, dialog');
      if (/^([a-z]|Backspace)$/i.test(key) && !elsewhere && !ctrlKey && !metaKey && !altKey)
        input.current?.focus();
    }
    addEventListener('keydown', catchLetter);
    return () => removeEventListener('keydown', catchLetter);
  }, []);

  function press(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.repeat) {
      event.preventDefault();
      return onEnter();
    }
    const edited = event.altKey || event.metaKey ? null : afterKey(draft, event.key);
    if (!edited) return;
    event.preventDefault();
    onEdit(edited);
  }

  const tool = (
    icon: Parameters<typeof Icon>[0]['name'],
    label: string,
    edited: Draft,
    idle = false,
  ): ReactNode => (
    <Button
      size="icon"
      aria-label={label}
      title={label}
      disabled={idle}
      onMouseDown={keepFocus}
      onClick={() => onEdit(edited)}
    >
      <Icon name={icon} />
    </Button>
  );

  return (
    <div className="flex gap-1.5 [&_input]:bg-sunken/70 [&_input]:font-semibold [&_input]:tracking-widest [&_input]:uppercase [&_input]:placeholder:font-normal [&_input]:placeholder:tracking-normal [&_input]:placeholder:normal-case">
      <Field
        ref={input}
        label="Type a word"
        hideLabel
        className="flex-1"
        placeholder="Type a word"
        aria-describedby={placeId}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
        value={wordText(draft)}
        onChange={({ target }) => onType(target.value)}
        onKeyDown={press}
      />
      <span id={placeId} aria-live={draft.word.length === 0 ? 'polite' : 'off'} className="sr-only">
        {`${nameSquare(cursor)}, ${pieceAt(draft, cursor)?.letter ?? 'empty'}, going ${direction}`}
      </span>
      {tool(direction, direction === 'across' ? 'Spell down instead' : 'Spell across instead', turn(draft))}
      {tool('backspace', 'Take back the last die', undo(draft), draft.pieces.length === 0)}
      {tool('cross', 'Take back every die', EMPTY_DRAFT, draft.pieces.length === 0)}
    </div>
  );
}
