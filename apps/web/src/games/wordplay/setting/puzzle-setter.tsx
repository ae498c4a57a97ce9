import { limitsOf, previewPuzzle, type RoundPlan, type WordplayView } from '@spellkeeper/wordplay';
import { useEffect, useId, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import { Icon } from '../../../ui/icon';
import { Segmented } from '../../../ui/segmented';
import { offerFocus } from '../../turn-button';
import { LastRound } from '../table/last-round';
import { PuzzleBoard } from '../table/puzzle-board';
import { Table, type Sight } from '../table/table';
import { PRIVATE_TEXT } from './private-text';
import { Suggestions } from './suggestions';
import { useDraft } from './use-draft';

function whyTheseCategories({
  allowedCategories,
  unusedCategories,
  rounds,
  roundsInGame,
}: WordplayView): string | null {
  const roundsLeft = roundsInGame - rounds.filter(({ outcome }) => outcome === 'won').length;
  const owed =
    roundsLeft === unusedCategories.length && allowedCategories.length === roundsLeft && rounds.length > 0;
  return owed ? 'The rounds that are left are needed for the unused categories.' : null;
}

interface Props extends Sight {
  readonly id: string;
  readonly plan: RoundPlan;
  readonly busy: boolean;
  readonly clock?: ReactNode;
  /** `answer` is the text as the board will show it. */
  readonly onSet: (category: string, text: string, answer: string) => void;
  /** Has the server draw one. Without it the house offers no help, as at a table. */
  readonly onDraw?: (category: string) => void;
}

/** The Moderator's form, with the board as they type. */
export function PuzzleSetter({ id, view, names, plan, busy, clock, onSet, onDraw }: Props): ReactNode {
  const [draft, change] = useDraft(id, plan.number);
  const [tried, setTried] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const verdictId = useId();

  const allowed = view.allowedCategories;
  const category = allowed.find((name) => name === draft.category || allowed.length === 1);
  const { answer, refusal } = previewPuzzle(draft.text, limitsOf(view));
  // A puzzle is not too short while it is still being typed.
  const fault = refusal?.code === 'puzzle-too-short' && !tried ? null : refusal?.message;
  const complaint = fault ?? (tried && !category ? 'Choose its category first.' : null);

  useEffect(() => offerFocus(form.current?.querySelector('input') ?? null), []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (category && !refusal) onSet(category, draft.text, answer);
  }

  function write(text: string): void {
    setTried(false);
    change({ text });
  }

  return (
    <Table {...{ view, names }} title="Your turn to set the puzzle" round={plan} action={clock}>
      <LastRound {...{ view, names }} />
      <form ref={form} onSubmit={submit} className="grid grid-cols-1 gap-2 sm:gap-3">
        <Segmented
          label="Category"
          hideLabel
          hint={whyTheseCategories(view)}
          framed
          value={category ?? ''}
          options={allowed.map((name) => ({ value: name, label: name }))}
          onChange={(name) => change({ category: name })}
        />
        <PuzzleBoard shown={answer} />
        <div className="play-area grid grid-cols-1 gap-1.5">
          <Field
            {...PRIVATE_TEXT}
            label="Your puzzle"
            hideLabel
            placeholder="A word or phrase"
            autoCapitalize="characters"
            enterKeyHint="done"
            aria-invalid={!!fault}
            aria-describedby={verdictId}
            value={draft.text}
            onChange={({ target }) => write(target.value)}
          />
          <p
            id={verdictId}
            role="status"
            className={`flex min-h-10 items-start gap-1.5 px-1 text-sm ${complaint ? 'text-bad' : 'text-muted'}`}
          >
            {(complaint || !refusal) && <Icon name={complaint ? 'warning' : 'tick'} className="mt-0.5" />}
            <span className="min-w-0">
              {complaint ??
                (refusal
                  ? `${category ? 'Type your puzzle' : 'Choose a category, and type your puzzle'}. The others will see only its shape.`
                  : `It fits, and the tiles can spell it. ${category ? 'Is the spelling right?' : 'Now choose its category.'}`)}
            </span>
          </p>
          <Button
            type="submit"
            size="large"
            variant={category && !refusal ? 'primary' : 'secondary'}
            busy={busy}
          >
            Set the puzzle
          </Button>
          {category && onDraw && (
            <Suggestions
              key={category}
              game={id}
              category={category}
              onPick={(idea) => {
                write(idea);
                form.current?.querySelector<HTMLElement>('[type=submit]')?.focus();
              }}
            >
              <Button variant="quiet" size="small" busy={busy} onClick={() => onDraw(category)}>
                Set one at random
              </Button>
            </Suggestions>
          )}
        </div>
      </form>
    </Table>
  );
}
