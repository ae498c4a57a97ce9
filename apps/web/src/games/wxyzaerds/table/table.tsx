import { at } from '@spellkeeper/decider';
import {
  COBRA,
  COBRA_WORD_BONUS,
  TIME_OUTS_TO_FORFEIT,
  type Hand,
  type Roll,
  type WxyzaerdsView,
} from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CobraDie } from '../../../ui/cobra';
import { count } from '../../../ui/wording';
import { TallyMarks } from '../record/tally';

interface Props {
  readonly view: WxyzaerdsView;
  readonly names: readonly string[];
  readonly children: ReactNode;
}

const IDLE_TITLES = {
  waiting: 'Before the first roll',
  playing: '',
  counting: 'The hands are over',
  level: 'Level at the top',
  over: 'The last hand',
};

const SETBACKS = {
  open: null,
  accepted: null,
  'turned-down': 'was turned down',
  lapsed: 'was not decided in time',
  withdrawn: 'was withdrawn',
};

/** The cloth, headed by whose hand it is and the Cobra's face. */
export function Table({ view, names, children }: Props): ReactNode {
  const { hand } = view;
  const whose = hand?.seat === view.seat ? 'Your hand' : hand && `${at(names, hand.seat)}’s hand`;
  return (
    <section
      aria-label="The table"
      className={clsx(
        'felt flex flex-col gap-2 rounded-2xl p-2 sm:gap-3 sm:p-4',
        hand && 'min-h-[min(33rem,100svh-8rem)]',
      )}
    >
      <div className="play-area flex min-h-11 items-center justify-between gap-2 pl-1">
        <div className="min-w-0">
          <h2 className="truncate text-xl leading-6 text-nowrap">{whose ?? IDLE_TITLES[view.phase]}</h2>
          {hand && (
            <p className="text-xs text-muted">
              {hand.playOff ? `Play-off hand ${hand.number}` : `Hand ${hand.number} of ${view.options.hands}`}
              {view.typed && ' · Real dice, typed in'}
            </p>
          )}
        </div>
        {hand?.roll && <CobraFace view={view} hand={hand} roll={hand.roll} />}
      </div>
      {hand &&
        notesOn(view, hand).map((note) => (
          <p key={note} className="play-area px-1 text-sm text-gold">
            {note}
          </p>
        ))}
      {children}
    </section>
  );
}

function notesOn({ players, seat }: WxyzaerdsView, hand: Hand): string[] {
  const { claim, roll } = hand;
  const setback = claim && SETBACKS[claim.status];
  const timeOuts = hand.seat === seat ? at(players, seat).timeOutsInARow : 0;
  return [
    hand.playOff && !roll && 'The game ended level, so the leaders play one more hand each.',
    setback && `The claim of ${claim.word} ${setback}.`,
    roll?.valueDice &&
      `Vowels are worth ${roll.valueDice.vowels}, and consonants ${roll.valueDice.consonants}.`,
    timeOuts > 0 &&
      `Run out of time ${count(TIME_OUTS_TO_FORFEIT - timeOuts, 'more time')} in a row, and you forfeit.`,
  ].filter((note) => typeof note === 'string');
}

function CobraFace({ view, hand, roll }: { view: WxyzaerdsView; hand: Hand; roll: Roll }): ReactNode {
  const { name, word } = COBRA[roll.cobra];
  return (
    <div
      className="flex shrink-0 items-center gap-2"
      title={`Spell ${word} for ${COBRA_WORD_BONUS} more points`}
    >
      <div className="grid justify-items-end gap-1">
        <span aria-hidden className="text-sm leading-4 font-semibold">
          {name}
        </span>
        {!hand.playOff && <TallyMarks marks={at(view.players, hand.seat).tally[roll.cobra]} pending />}
      </div>
      <CobraDie key={String(roll.cobraRerolled)} face={roll.cobra} className="tumble" />
    </div>
  );
}
