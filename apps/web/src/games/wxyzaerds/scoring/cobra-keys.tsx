import { COBRA, COBRA_FACES, COBRA_WORD_BONUS, type CobraFace } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import type { ReactNode, Ref } from 'react';
import { CobraDie } from '../../../ui/cobra';

interface Props {
  /** The hand's runs, for the face that would earn its bonus. */
  readonly words: readonly string[];
  /** The one face on offer, once a claim has fixed it. */
  readonly fixed: CobraFace | undefined;
  /** The face that the hand had before it was undone. */
  readonly earlier: CobraFace | undefined;
  readonly ready: boolean;
  readonly ref: Ref<HTMLDivElement>;
  onPick(face: CobraFace): void;
}

/** One tap says the Cobra's face and enters the hand. */
export function CobraKeys({ words, fixed, earlier, ready, ref, onPick }: Props): ReactNode {
  return (
    <div
      ref={ref}
      role="group"
      aria-label="Tap the Cobra’s face to enter the hand"
      className="grid grid-cols-3 gap-1.5 sm:grid-cols-6"
    >
      {(fixed ? [fixed] : COBRA_FACES).map((face) => (
        <button
          key={face}
          type="button"
          className={clsx(
            'relative flex min-h-12 items-center justify-center gap-1 rounded-xl border px-1 text-xs font-semibold [--die:1.9rem] active:translate-y-px sm:flex-col sm:py-1.5',
            ready ? 'border-gold bg-surface' : 'bg-sunken',
            fixed && 'col-span-full',
          )}
          // The phone's keyboard stays up for the next hand.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(face)}
        >
          <span aria-hidden className="grid">
            <CobraDie face={face} />
          </span>
          <span className="leading-3.5">
            {COBRA[face].name}
            {words.includes(COBRA[face].word) && <span className="block text-gold">+{COBRA_WORD_BONUS}</span>}
            {face === earlier && <span className="block font-normal text-gold">as before</span>}
          </span>
        </button>
      ))}
    </div>
  );
}
