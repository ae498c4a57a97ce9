import { at } from '@spellkeeper/decider';
import type { Wxyzaerds } from '@spellkeeper/wxyzaerds';
import { useEffect, useRef, type ReactNode } from 'react';
import { command } from '../../../graphql/command';
import {
  AnswerClaimDocument,
  RollDiceDocument,
  WithdrawClaimDocument,
} from '../../../graphql/generated/graphql';
import { Button } from '../../../ui/button';
import { Loading } from '../../../ui/states';
import type { LivePosition } from '../../game-kind';
import { useWordLists } from '../../use-word-lists';
import { HandEditor } from '../editor/hand-editor';
import { forgetDraft } from '../editor/use-draft';
import { LastHand, OpeningRolls } from './last-hand';
import { OpenClaim } from './open-claim';
import { Primer } from './primer';
import { Pool, RolledDice } from './rack';
import { Table } from './table';
import { WizardWords } from './wizard-words';

type Props = LivePosition<Wxyzaerds>;

export function Board(position: Props): ReactNode {
  const { id, view, names } = position;
  const { hand } = view;
  const over = view.phase === 'over';
  const lists = useWordLists(view.seat === null || over ? null : position.wordLists);

  useEffect(() => {
    if (over) forgetDraft(id);
  }, [id, over]);

  if (over && view.sheet.length === 0) return null;
  return (
    <>
      <Table view={view} names={names}>
        {hand?.roll && view.may.submit ? (
          <HandEditor key={view.sheet.length} {...{ position, hand, lists }} roll={hand.roll} />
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
      {opening && <Primer />}
    </>
  );
}

function NextAction({ id, view, names, step, moderates, busy, act }: Props): ReactNode {
  const { may, hand, openClaim } = view;
  const move = { game: id, step };
  const answer = (accept: boolean) => () => act(() => command(AnswerClaimDocument, { ...move, accept }));

  if (may.roll) return <RollButton busy={busy} onRoll={() => act(() => command(RollDiceDocument, move))} />;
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
        <span className="truncate">{at(names, hand.seat)}</span> is {hand.roll ? 'thinking' : 'about to roll'}
        …
      </span>
    </Loading>
  );
}

function RollButton({ busy, onRoll }: { readonly busy: boolean; readonly onRoll: () => void }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // So that Enter rolls, unless the player is busy elsewhere on the page.
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }, []);
  return (
    <Button ref={button} variant="primary" size="large" busy={busy} onClick={onRoll}>
      Roll the dice
    </Button>
  );
}
