import { at } from '@spellkeeper/decider';
import type { CobraFace, Hand, Wxyzaerds } from '@spellkeeper/wxyzaerds';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import { Problem } from '../../../ui/states';
import { count, figure } from '../../../ui/wording';
import type { ScoringPosition } from '../../game-kind';
import { assess } from './assess';
import { CobraKeys } from './cobra-keys';
import { DraftLayout } from './draft-layout';
import { BLANK, draftOf, facesIn, layOut, LONGEST_TEXT, type HandDraft } from './hand-draft';
import { ClaimChoices, KeyQuestion, ValueDiceQuestion } from './hand-questions';

const LETTERS_ONLY = {
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'characters',
  spellCheck: false,
};
const LETTER_BOX =
  '[&_input]:font-display [&_input]:text-xl [&_input]:tracking-wide [&_input]:uppercase [&_input]:placeholder:font-sans [&_input]:placeholder:text-base [&_input]:placeholder:tracking-normal [&_input]:placeholder:normal-case';

function focusOnEnter(event: KeyboardEvent, next: HTMLElement | null | undefined): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  next?.focus();
}

interface Props extends ScoringPosition<Wxyzaerds> {
  readonly hand: Hand;
}

/** Type the words, tap the Cobra's face. It stays mounted from hand to hand, so that a phone keeps its keyboard up. */
export function HandForm({ state, hand, names, wordLists, undone, enter }: Props): ReactNode {
  const earlier = undone?.by === hand.seat && undone.move.type === 'TypeHand' ? undone.move : undefined;
  const fresh = { step: state.step, draft: earlier ? draftOf(earlier) : BLANK, problem: null };
  const [typed, setTyped] = useState<{ step: number; draft: HandDraft; problem: string | null }>(fresh);
  const { draft, problem } = typed.step === state.step ? typed : fresh;
  const change = (part: Partial<HandDraft>): void => setTyped({ ...fresh, draft: { ...draft, ...part } });

  const [rollsWanted, setRollsWanted] = useState(false);
  const rollsRequired = !!state.typed?.rollsRequired;
  const asksRoll = !hand.roll && (rollsRequired || rollsWanted || draft.roll !== '');
  const rollBox = useRef<HTMLInputElement>(null);
  const wordBox = useRef<HTMLInputElement>(null);
  const keys = useRef<HTMLDivElement>(null);

  const { tiles, joints } = layOut(draft);
  const assessment = assess(state, hand, draft, tiles, wordLists);
  const { move, score, refusal, asksKey } = assessment;
  const empty = tiles.length === 0;

  function missing(): string | null {
    // So a double tap never enters a second, empty hand.
    if (empty && !draft.passed) return 'Type the words first, or tap “No word”.';
    return asksKey && draft.key === null ? 'Say whether WXYZAERDS is in the Key’s colours.' : null;
  }

  function finish(cobra: CobraFace): void {
    const refused = missing() ?? enter({ by: hand.seat, move: { ...move, cobra } });
    setTyped(refused ? { step: state.step, draft, problem: refused } : { ...fresh, step: NaN });
    if (!refused) (rollBox.current ?? wordBox.current)?.focus({ preventScroll: true });
  }

  return (
    <>
      {asksRoll && (
        <Field
          ref={rollBox}
          label={`The roll as it finally lay: ${facesIn(draft.roll).length} of ${state.pool.length} dice`}
          placeholder="Every letter, and ? for the wild"
          className={LETTER_BOX}
          {...LETTERS_ONLY}
          enterKeyHint="next"
          maxLength={LONGEST_TEXT}
          value={draft.roll}
          onChange={({ target }) => change({ roll: target.value })}
          onKeyDown={(event) => focusOnEnter(event, wordBox.current)}
        />
      )}
      {state.options.letterValues === 'two-dice' && !hand.roll && (
        <ValueDiceQuestion {...{ draft, change }} />
      )}
      <div className="flex items-center gap-2">
        <Field
          ref={wordBox}
          label={`${at(names, hand.seat)}’s words`}
          hideLabel
          placeholder={draft.passed ? 'No word' : 'The words'}
          className={`flex-1 ${LETTER_BOX}`}
          {...LETTERS_ONLY}
          enterKeyHint="done"
          maxLength={LONGEST_TEXT}
          value={draft.text}
          onChange={({ target: { value: text } }) =>
            change({ text, passed: false, ...(text === '' && { wilds: [], crossings: {}, key: null }) })
          }
          onKeyDown={(event) => focusOnEnter(event, keys.current?.querySelector('button'))}
        />
        {empty ? (
          <Button
            className="w-20 px-1!"
            variant={draft.passed ? 'primary' : 'secondary'}
            aria-pressed={draft.passed}
            onClick={() => change({ passed: !draft.passed })}
          >
            No word
          </Button>
        ) : (
          <output aria-label="Score" className="w-20 text-center text-3xl font-bold text-gold tabular-nums">
            {score ? figure(score.points) : '–'}
          </output>
        )}
      </div>
      {/* Two lines high, so that the keys stay under the thumb as it changes. */}
      <p className="min-h-10 px-1 text-sm text-muted">
        {empty
          ? draft.passed
            ? 'Now tap the Cobra’s face.'
            : 'Type the words with spaces between, then tap the Cobra’s face.'
          : (refusal ??
            [
              ...(score?.formations.map(({ text, points }) => `${text} ${figure(points)}`) ?? []),
              count(tiles.length, 'die', 'dice'),
            ].join(' · '))}
      </p>
      {asksKey && <KeyQuestion {...{ draft, change }} />}
      <CobraKeys
        ref={keys}
        words={score?.formations.map(({ text }) => text) ?? []}
        fixed={hand.roll?.cobra}
        earlier={earlier?.cobra}
        ready={!!score && !missing()}
        onPick={finish}
      />
      <Problem>{problem}</Problem>
      <DraftLayout {...{ draft, tiles, joints, change }} />
      <div className="flex flex-wrap justify-center gap-1 empty:hidden">
        <ClaimChoices {...{ assessment, change }} />
        {!rollsRequired && !hand.roll && empty && (
          <Button
            size="small"
            variant="quiet"
            onClick={() => {
              setRollsWanted(!asksRoll);
              change({ roll: '' });
            }}
          >
            {asksRoll ? 'Leave out the rolls' : 'Type the rolls too'}
          </Button>
        )}
      </div>
    </>
  );
}
