import type { WordLists } from '@spellkeeper/game';
import { scoreHand, WILD } from '@spellkeeper/wxyzaerds';
import type { Claim, Hand, Roll, RolledDie, Square, Wxyzaerds } from '@spellkeeper/wxyzaerds';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/dialog';
import { Die } from '../../../ui/die';
import type { LivePosition } from '../../game-kind';
import type { HandMove } from '../send-move';
import { ClaimDialog } from './claim-dialog';
import { layoutOf, spareDice, type Draft } from './draft';
import { Dragging } from './dragging';
import { drop, lay, takeBack } from './edits';
import { HandActions } from './hand-actions';
import { KeyGuide } from '../../key-guide';
import { Mat } from './mat';
import { possibleClaims } from './possible-claims';
import { RerollChooser } from './reroll-chooser';
import { SpareDice, useRackOrder } from './spare-dice';
import { retype } from './typing';
import { useDraft } from './use-draft';
import { faultySquares, Verdict } from './verdict';
import { WildPicker } from './wild-picker';
import { WordBox } from './word-box';

const KEYS = { Arrows: 'move and turn', Space: 'separate word', Esc: 'clear', Enter: 'play' };

interface Props {
  readonly position: Pick<LivePosition<Wxyzaerds>, 'id' | 'view' | 'busy'>;
  readonly hand: Hand;
  readonly roll: Roll;
  readonly lists: WordLists | null;
  readonly onMove: (move: HandMove) => void;
}

/** A wild that is waiting for its letter. With no square it goes to the cursor. */
interface WildToLay {
  readonly die: RolledDie;
  readonly square: Square | null;
}

/** The player's own hand, from the roll until it is played. */
export function HandEditor({ position: { id, view, busy }, hand, roll, lists, onMove }: Props): ReactNode {
  const [draft, keep] = useDraft(id, hand, roll.dice);
  const [dice, shuffle] = useRackOrder(roll.dice);
  const [complaint, setComplaint] = useState<string | null>(null);
  const [asking, setAsking] = useState<'pass' | 'claim' | 'reroll' | null>(null);
  const [wild, setWild] = useState<WildToLay | null>(null);
  const [handledThrow, setHandledThrow] = useState<Roll['rerolled'] | null>(null);

  const empty = draft.pieces.length === 0;
  const spare = spareDice(draft, roll.dice).map(({ die }) => die);
  const preview = lists && scoreHand(view, roll, layoutOf(draft), lists);
  const claims = lists ? possibleClaims(view, roll, draft, lists) : [];
  const allowance = asking === 'reroll' && view.may.rerollLetters;
  const handle = (): void => setHandledThrow(roll.rerolled);
  const stopAsking = (): void => setAsking(null);

  function edit(edited: Draft, about: string | null = null): void {
    handle();
    keep(edited);
    setComplaint(about);
  }

  function type(text: string): void {
    const typed = retype(draft, text, roll.dice);
    edit(typed.draft, typed.complaint);
  }

  function place(die: RolledDie, square: Square | null, letter = die.face): void {
    if (letter === WILD) return setWild({ die, square });
    setWild(null);
    edit(square ? drop(draft, { ...die, letter }, square) : lay(draft, { ...die, letter }));
  }

  function release(number: number, square: Square | null): void {
    const piece = draft.pieces.find(({ die }) => die === number);
    const die = roll.dice.find(({ die }) => die === number);
    if (die && square) place(die, square, piece?.letter);
    else if (piece) edit(takeBack(draft, piece));
  }

  function drawDie(number: number): ReactNode {
    const die = roll.dice.find(({ die }) => die === number);
    return die && <Die {...die} letter={draft.pieces.find(({ die }) => die === number)?.letter} />;
  }

  function submit(claimed: Claim | null): void {
    stopAsking();
    const claim = claimed && { word: claimed.word, as: claimed.as };
    onMove({ type: 'SubmitHand', layout: layoutOf(draft), claim });
  }

  function play(): void {
    if (empty) setAsking('pass');
    else if (preview?.ok !== false) submit(null);
  }

  return (
    <Dragging drawDie={drawDie} onDrop={release}>
      <Mat draft={draft} faulty={faultySquares(preview, draft)} drawDie={drawDie} onEdit={edit} />
      <div className="play-area grid grid-cols-1 gap-2">
        <div className="flex min-h-11 items-center gap-2 px-1 text-sm">
          <div role="status" aria-label="Score" className="min-w-0 flex-1">
            <Verdict {...{ draft, preview, complaint }} opening={openingLine(hand)} />
          </div>
          {claims.length > 0 && (
            <Button
              size="small"
              variant={preview?.ok ? 'quiet' : 'secondary'}
              onClick={() => setAsking('claim')}
            >
              Claim
            </Button>
          )}
        </div>
        {allowance ? (
          <RerollChooser
            {...{ dice, allowance, busy }}
            suggested={spare}
            onReroll={(chosen) => onMove({ type: 'RerollLetters', dice: chosen })}
            onClose={stopAsking}
          />
        ) : (
          <>
            <WordBox draft={draft} onEdit={edit} onType={type} onEnter={play} />
            <SpareDice
              {...{ dice, spare }}
              rerolled={roll.rerolled}
              onTap={(die) => place(die, null)}
              handled={handledThrow === roll.rerolled}
              onShuffle={() => {
                handle();
                shuffle();
              }}
            />
            <HandActions
              {...{ empty, preview, busy }}
              may={view.may}
              onRerollCobra={() => onMove({ type: 'RerollCobra' })}
              onRerollLetters={() => {
                handle();
                setAsking('reroll');
              }}
              onSubmit={play}
            />
          </>
        )}
        <KeyGuide keys={KEYS} />
      </div>

      {wild && (
        <WildPicker onPick={(letter) => place(wild.die, wild.square, letter)} onClose={() => setWild(null)} />
      )}
      {asking === 'claim' && (
        <ClaimDialog view={view} claims={claims} onClaim={submit} onClose={stopAsking} />
      )}
      {asking === 'pass' && (
        <Confirm
          title="Pass this hand?"
          action="Yes, pass"
          busy={busy}
          onConfirm={() => submit(null)}
          onClose={stopAsking}
        >
          You have laid no dice, so it will score 0.
          {!hand.playOff && ' Its Cobra face still goes on your tally.'}
        </Confirm>
      )}
    </Dragging>
  );
}

function openingLine({ roll, claim }: Hand): string {
  if (claim || roll?.rerolled.length) return 'Tap, drag or type to spell your words.';
  return 'Tap, drag or type to spell. Words may cross or stand apart. Re-roll first if you like.';
}
