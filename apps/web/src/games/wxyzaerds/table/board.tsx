import { at } from '@spellkeeper/decider';
import { TALLY_BONUS, type Wxyzaerds } from '@spellkeeper/wxyzaerds';
import { useEffect, type ReactNode } from 'react';
import { command } from '../../../graphql/command';
import {
  AnswerClaimDocument,
  RollDiceDocument,
  WithdrawClaimDocument,
} from '../../../graphql/generated/graphql';
import { Button } from '../../../ui/button';
import { Loading } from '../../../ui/states';
import type { LivePosition } from '../../game-kind';
import { Primer } from '../../primer';
import { TurnButton } from '../../turn-button';
import { useWordLists } from '../../use-word-lists';
import { HandEditor } from '../editor/hand-editor';
import { forgetDraft } from '../editor/use-draft';
import { sendMove } from '../send-move';
import { LastHand, OpeningRolls } from './last-hand';
import { OpenClaim } from './open-claim';
import { Pool, RolledDice } from './rack';
import { Table } from './table';
import { WizardWords } from './wizard-words';

type Props = LivePosition<Wxyzaerds>;

const POINTERS = [
  'A word scores its letters’ values, and 1 for each die. Where two words cross, the die counts double.',
  'A Wizard Word, such as WAND or HEX, doubles its letters.',
  `The Cobra die says how many letters you may re-roll. Five hands on one of its faces earn ${TALLY_BONUS}.`,
];

export function Board(position: Props): ReactNode {
  const { id, view, names } = position;
  const { hand } = view;
  const over = view.phase === 'over';
  const lists = useWordLists(view.seat === null || over ? null : position.wordLists, id);

  useEffect(() => {
    if (over) forgetDraft(id);
  }, [id, over]);

  if (over && view.sheet.length === 0) return null;
  return (
    <>
      <Table view={view} names={names}>
        {hand?.roll && view.may.submit ? (
          <HandEditor
            key={view.sheet.length}
            {...{ position, hand, lists }}
            roll={hand.roll}
            onMove={(move) => position.act(() => sendMove(id, position.step, move))}
          />
        ) : (
          <Onlooking {...position} />
        )}
      </Table>

      {lists && !over && <WizardWords lists={lists} accepted={view.acceptedWords} />}
    </>
  );
}

/** The table whenever the viewer is not laying dice. What comes next stays above what has been, and so in view. */
function Onlooking(position: Props): ReactNode {
  const { view, names } = position;
  const { hand, sheet } = view;
  const nextAction = view.phase !== 'over' && (
    <div className="play-area flex min-h-13 gap-1.5 *:min-w-0 *:flex-1">
      <NextAction {...position} />
    </div>
  );
  if (view.openClaim) {
    return (
      <>
        <OpenClaim view={view} names={names} />
        {nextAction}
        {position.decisionClock}
      </>
    );
  }

  const playedYet = sheet.some(({ seat }) => seat === (view.seat ?? view.starter));
  const opening = hand?.number === 1 && !hand.playOff && !playedYet;
  return (
    <>
      {hand?.roll && (
        <RolledDice key={sheet.length} roll={hand.roll} label={`${at(names, hand.seat)}’s dice`} />
      )}
      {hand?.roll === null && <Pool view={view} />}
      {nextAction}
      <LastHand view={view} names={names} />
      {opening && names.length > 1 && <OpeningRolls view={view} names={names} />}
      {opening && <Primer pointers={POINTERS} />}
    </>
  );
}

function NextAction({ id, view, names, step, moderates, busy, act }: Props): ReactNode {
  const { may, hand, openClaim } = view;
  const move = { game: id, step };
  const answer = (accept: boolean) => () => act(() => command(AnswerClaimDocument, { ...move, accept }));

  if (may.roll)
    return (
      <TurnButton busy={busy} onClick={() => act(() => command(RollDiceDocument, move))}>
        Roll the dice
      </TurnButton>
    );
  if (may.withdrawClaim) {
    return (
      <Button busy={busy} onClick={() => act(() => command(WithdrawClaimDocument, move))}>
        Withdraw the claim
      </Button>
    );
  }
  if (may.answerClaim || (openClaim && moderates)) {
    return (
      <>
        <Button busy={busy} onClick={answer(false)}>
          {may.answerClaim ? 'Reject' : 'Reject as Moderator'}
        </Button>
        <Button variant="primary" busy={busy} onClick={answer(true)}>
          {may.answerClaim ? 'Accept' : 'Accept as Moderator'}
        </Button>
      </>
    );
  }
  if (!hand) return <Loading>Calling the play-off…</Loading>;
  if (openClaim) return <Loading>The claim is being decided…</Loading>;
  return (
    <Loading>
      <span className="flex min-w-0 gap-1 whitespace-nowrap">
        <span className="truncate">{at(names, hand.seat)}</span> is{' '}
        {view.typed ? 'playing' : hand.roll ? 'thinking' : 'about to roll'}…
      </span>
    </Loading>
  );
}
