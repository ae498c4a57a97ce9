'use client';

import {
  COBRA,
  COBRA_FACES,
  COBRA_WORD_BONUS,
  dieOf,
  DEFAULT_OPTIONS,
  KEY_WORD,
  type CobraFace as Face,
} from '@spellkeeper/wxyzaerds';
import { useState, type ReactNode } from 'react';
import {
  SolveRollDocument,
  type CobraFace,
  type RollInput,
  type SolveRollQuery,
} from '../graphql/generated/graphql';
import { Failure, request } from '../graphql/request';
import { useCommand } from '../graphql/use-command';
import { ScoredLayout } from '../review/scored-layout';
import { Button } from '../ui/button';
import { CobraDie } from '../ui/cobra';
import { Checkbox, Field } from '../ui/field';
import { Segmented } from '../ui/segmented';
import { Problem } from '../ui/states';
import { count } from '../ui/wording';
import { MOST_DICE, TypedDice } from './typed-dice';

type Solved = Extract<SolveRollQuery['solveRoll'], { __typename: 'Solution' }> & {
  readonly cobra: CobraFace | null;
};

const FACES: readonly CobraFace[] = ['PROVIDENCE', 'FORMULA', 'GROWTH', 'DIMENSION', 'ELEMENT', 'TRUTH'];

const COBRA_CHOICES = [
  { value: 'none' as const, label: 'None' },
  ...COBRA_FACES.map((face) => ({
    value: face,
    label: <CobraDie face={face} className="pointer-events-none [--die:1.9rem]" />,
  })),
];

function anyRoll(): string {
  const { startingPool, diceSet } = DEFAULT_OPTIONS;
  const dice = startingPool.map((die) => dieOf(diceSet, die).faces);
  return dice.map((faces) => faces[Math.floor(Math.random() * faces.length)]).join('');
}

export function SolverForm(): ReactNode {
  const { run, busy, problem } = useCommand();
  const [dice, setDice] = useState('');
  const [cobra, setCobra] = useState<Face | null>(null);
  const [keyColours, setKeyColours] = useState(false);
  const [twoLetters, setTwoLetters] = useState(false);
  const [solved, setSolved] = useState<Solved | null>(null);
  const mayBeKey = [...KEY_WORD].every((letter) => dice.toUpperCase().includes(letter));

  async function solve(): Promise<void> {
    setSolved(null);
    const face = FACES.find((name) => name === cobra?.toUpperCase()) ?? null;
    const input: RollInput = {
      dice,
      cobra: face,
      keyColours: mayBeKey && keyColours,
      houseRules: { shortestWord: twoLetters ? 2 : 3 },
    };
    const { solveRoll } = await request(SolveRollDocument, { input });
    if (solveRoll.__typename === 'Refusal') throw new Failure(solveRoll.message);
    setSolved({ ...solveRoll, cobra: face });
  }

  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void run(solve);
        }}
      >
        <div className="felt grid grid-cols-1 gap-4 rounded-2xl p-3 sm:p-5">
          <TypedDice text={dice} />
          <Field
            label="Dice"
            hint={`Up to ${MOST_DICE} letters, with ? for the wild.`}
            className="[&_input]:font-semibold [&_input]:tracking-widest [&_input]:uppercase"
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            maxLength={60}
            value={dice}
            onChange={({ target }) => setDice(target.value)}
          />
          <Segmented
            label="The Cobra’s face"
            hint={cobra && `Spelling ${COBRA[cobra].word} earns ${COBRA_WORD_BONUS} more.`}
            className="[&_label]:px-0.5"
            value={cobra ?? 'none'}
            options={COBRA_CHOICES}
            onChange={(face) => setCobra(face === 'none' ? null : face)}
          />
          <div>
            <Checkbox
              label="Allow words of two letters"
              checked={twoLetters}
              onChange={({ target }) => setTwoLetters(target.checked)}
            />
            {mayBeKey && (
              <Checkbox
                label={`${KEY_WORD} is in the Key’s colours`}
                checked={keyColours}
                onChange={({ target }) => setKeyColours(target.checked)}
              />
            )}
          </div>
          <Problem>{problem}</Problem>
          <div className="grid grid-cols-2 gap-2">
            <Button onClick={() => setDice(anyRoll())}>Roll nine dice</Button>
            <Button type="submit" variant="primary" busy={busy}>
              Solve
            </Button>
          </div>
        </div>
      </form>
      <div aria-live="polite">{solved && <Answer {...solved} />}</div>
    </>
  );
}

function reveal(answer: HTMLElement | null): void {
  answer?.scrollIntoView({ block: 'nearest' });
}

function Answer({ best, dice, cobra, proved }: Solved): ReactNode {
  return (
    <section
      aria-label="The answer"
      ref={reveal}
      className="felt grid grid-cols-1 gap-2 rounded-2xl p-3 sm:p-4"
    >
      <h2 className="text-xl">
        {best.layout === ''
          ? 'Nothing scores'
          : `${proved ? 'Best' : 'Best found'}: ${count(best.points, 'point')}`}
      </h2>
      <div className="panel">
        <ScoredLayout scored={best} dice={dice} cobra={cobra} />
      </div>
      <p className="text-sm text-muted">
        {proved
          ? 'Proved: no layout of these dice scores more.'
          : 'Not proved: time ran out, so a better layout may exist.'}
      </p>
    </section>
  );
}
