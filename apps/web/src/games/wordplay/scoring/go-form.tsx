import { at } from '@spellkeeper/decider';
import { ALPHABET, DIE_FACES, mostToOffer, type OpenRound, type Wordplay } from '@spellkeeper/wordplay';
import clsx from 'clsx';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Problem } from '../../../ui/states';
import type { ScoringPosition } from '../../game-kind';
import { KeyGuide } from '../../key-guide';
import { tilesName } from '../describe';
import { PuzzleBoard } from '../table/puzzle-board';
import { LatestOffer, RoundSoFar } from '../table/round-so-far';
import { Table } from '../table/table';
import { Throw } from '../table/throw';

const THROWS = Array.from({ length: DIE_FACES }, (_, face) => face + 1);
const KEYS = { '1 to 6': 'the throw', 'A to Z': 'the letter, again for each tile', Enter: 'enter the go' };

interface Draft {
  /** The rules' step that it is for. */
  readonly step: number;
  readonly pips: number | null;
  readonly letter: string | null;
  readonly tiles: number;
}

/** A throw, a letter and a press. The press is apart, since even an offer that is undone has told the table something. */
export function GoForm(props: ScoringPosition<Wordplay> & { readonly round: OpenRound }): ReactNode {
  const { view, names, state, round, undone, enter } = props;
  const [typed, setTyped] = useState<Draft | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const before = undone?.move.type === 'TypeGo' ? undone.move : { pips: null, letter: null, tiles: 0 };
  const draft = typed?.step === state.step ? typed : { ...before, step: state.step };
  const { pips, letter, tiles } = draft;
  const name = at(names, round.seat);

  function change(changes: Partial<Draft>): void {
    setProblem(null);
    setTyped({ ...draft, ...changes });
  }

  function choose(chosen: string): void {
    const most = mostToOffer(view, round, chosen);
    if (most > 0) change({ letter: chosen, tiles: chosen === letter ? (tiles % most) + 1 : 1 });
  }

  function submit(): void {
    if (!pips || !letter) return setProblem(`Tap the ${pips ? 'letter that was offered' : 'throw'} first.`);
    const refusal = enter({ by: round.seat, move: { type: 'TypeGo', pips, letter, tiles } });
    setProblem(refusal);
    if (refusal === null) setTyped(null);
  }

  function type({ key, ctrlKey, metaKey, altKey, repeat, currentTarget }: KeyboardEvent): void {
    if (ctrlKey || metaKey || altKey || repeat) return;
    if (THROWS.includes(Number(key))) change({ pips: Number(key) });
    else if (/^[a-z]$/i.test(key)) choose(key.toUpperCase());
    else return;
    currentTarget.querySelector<HTMLElement>('[data-enters]')?.focus();
  }

  return (
    <Table {...{ view, names, round }} title={round.category} onKeyDown={type}>
      <PuzzleBoard shown={round.shown} fresh={round.offers.at(-1)?.squares} />
      <div className="play-area grid max-w-md grid-cols-1 gap-2">
        <div className="grid min-h-10 grid-cols-1 items-center">
          {round.offers.length > 0 ? (
            <LatestOffer {...{ view, names, round }} />
          ) : (
            <p className="px-1 text-sm text-muted">
              Tap the throw and the letter. For two tiles, tap the letter twice.
            </p>
          )}
        </div>
        <h3 className="flex px-1 text-lg whitespace-nowrap text-gold">
          <span className="truncate">{name}</span>’s go
        </h3>
        <div role="group" aria-label="The throw" className="flex justify-between">
          {THROWS.map((face) => (
            <button
              key={face}
              type="button"
              aria-label={`A throw of ${face}`}
              aria-pressed={face === pips}
              className={clsx(
                'flex rounded-xl p-0.5 aria-pressed:ring-3 aria-pressed:ring-gold',
                pips && face !== pips && 'opacity-60',
              )}
              onClick={() => change({ pips: face })}
            >
              <Throw pips={face} still />
            </button>
          ))}
        </div>
        <div role="group" aria-label="The letter offered" className="grid grid-cols-9 gap-1">
          {[...ALPHABET].map((key) => (
            <button
              key={key}
              type="button"
              aria-pressed={key === letter}
              disabled={mostToOffer(view, round, key) === 0}
              className="h-11 touch-manipulation rounded-lg bg-black/30 text-lg font-bold disabled:opacity-30 aria-pressed:bg-accent aria-pressed:text-on-accent"
              onClick={() => choose(key)}
            >
              {key}
              {key === letter && tiles > 1 && <span className="text-xs">×{tiles}</span>}
            </button>
          ))}
        </div>
        <Problem>{problem}</Problem>
        <Button
          data-enters
          size="large"
          variant={pips && letter ? 'primary' : 'secondary'}
          busy={false}
          onClick={submit}
        >
          {pips && letter ? `Offer ${tilesName(letter, tiles)} on a throw of ${pips}` : 'Enter the go'}
        </Button>
      </div>
      <RoundSoFar {...{ view, names, round }} />
      <KeyGuide keys={KEYS} />
    </Table>
  );
}
