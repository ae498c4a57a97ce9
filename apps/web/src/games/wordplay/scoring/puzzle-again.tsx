import { couldBeAnswer, limitsOf, previewPuzzle, type OpenRound, type Wordplay } from '@spellkeeper/wordplay';
import { useState, type ReactNode } from 'react';
import { Form } from '../../../forms/form';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import { Problem } from '../../../ui/states';
import type { Position } from '../../game-kind';
import { setterName } from '../describe';
import { PRIVATE_TEXT } from '../setting/private-text';
import { PuzzleBoard } from '../table/puzzle-board';
import { Table } from '../table/table';
import { keepPuzzle } from './kept-puzzles';

interface Props extends Position<Wordplay> {
  readonly round: OpenRound;
  readonly onKept: () => void;
}

/** For a phone that takes over in the middle of a round. It checks only what everyone can see, so it gives nothing away. */
export function PuzzleAgain({ id, view, names, round, onKept }: Props): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);

  function keep(text: string): void {
    const { answer } = previewPuzzle(text, limitsOf(view));
    if (!couldBeAnswer(round, answer))
      return setProblem('That does not fit the board and the tiles that lie face up.');
    keepPuzzle({ game: id, round: round.number, answer });
    onKept();
  }

  return (
    <Table {...{ view, names, round }} title={round.category}>
      <PuzzleBoard shown={round.shown} />
      <Form className="play-area grid grid-cols-1 gap-3" onSubmit={(typed) => keep(typed('puzzle'))}>
        <Field
          {...PRIVATE_TEXT}
          name="puzzle"
          label="The puzzle, once more"
          hint={`This phone has not been told it. Pass it to ${setterName(round.setBy, names)}, to type it out of sight.`}
          autoCapitalize="characters"
          required
        />
        <Problem>{problem}</Problem>
        <Button type="submit" variant="primary" size="large">
          Hide it, and go on
        </Button>
      </Form>
    </Table>
  );
}
