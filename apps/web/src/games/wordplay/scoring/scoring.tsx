import { at } from '@spellkeeper/decider';
import type { RoundPlan, Wordplay } from '@spellkeeper/wordplay';
import { useReducer, useState, type ReactNode } from 'react';
import { PassThePhone } from '../../../table/pass-the-phone';
import { Segmented } from '../../../ui/segmented';
import { Problem } from '../../../ui/states';
import type { ScoringPosition } from '../../game-kind';
import { PuzzleSetter } from '../setting/puzzle-setter';
import { BetweenRounds } from '../table/between-rounds';
import { GoForm } from './go-form';
import { keepPuzzle, keptPuzzle } from './kept-puzzles';
import { PuzzleAgain } from './puzzle-again';

type Props = ScoringPosition<Wordplay>;

/** The Moderator types the puzzle in private, and then the scorer types each go. No screen shows the answer again. */
export function Scoring(props: Props): ReactNode {
  const { id, view } = props;
  const [, lookAgain] = useReducer((looks: number) => looks + 1, 0);
  const { round, nextRound } = view;
  if (!round) return nextRound && <Setting key={nextRound.number} {...props} plan={nextRound} />;
  if (keptPuzzle(id, round) === null) return <PuzzleAgain {...props} round={round} onKept={lookAgain} />;
  return <GoForm {...props} round={round} />;
}

function Setting(props: Props & { readonly plan: RoundPlan }): ReactNode {
  const { id, view, names, plan, enter } = props;
  const [isTaken, setTaken] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const by = typeof plan.moderator === 'number' ? plan.moderator : 'moderator';

  function set(category: string, text: string, answer: string): void {
    keepPuzzle({ game: id, round: plan.number, answer });
    setProblem(enter({ by, move: { type: 'SetPuzzle', category, text } }));
  }

  if (isTaken) {
    return (
      <>
        <PuzzleSetter {...{ id, view, names, plan }} busy={false} onSet={set} />
        <Problem>{problem}</Problem>
      </>
    );
  }
  return (
    <>
      <PassThePhone to={by === 'moderator' ? 'the Moderator' : at(names, by)} onTaken={() => setTaken(true)}>
        {by === 'moderator' && 'That is anyone who is not guessing in this round. '}
        They type the puzzle out of sight, and it is hidden again before the phone comes back.
      </PassThePhone>
      {view.rounds.length > 0 ? <BetweenRounds {...{ view, names }} /> : <FirstModerator {...props} />}
    </>
  );
}

function FirstModerator({ state, names, enter }: Props): ReactNode {
  if (state.sidesOut.length > 0) return null;
  // Where no player moderates, the lot still fixes the order: the next seat guesses first.
  const after = state.options.puzzlesSetBy === 'players' ? 0 : 1;
  return (
    <Segmented
      label={after ? 'Who guesses first?' : 'Who is the first Moderator?'}
      hint="Draw lots for it."
      framed
      value={(state.firstModerator + after) % names.length}
      options={names.map((label, value) => ({ label, value }))}
      onChange={(chosen) => {
        const seat = (chosen - after + names.length) % names.length;
        enter({ by: seat, move: { type: 'NameFirstModerator', seat } });
      }}
    />
  );
}
