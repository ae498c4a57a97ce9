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
import { Pool, RolledDice } from './rack';
import { Table } from './table';

type Props = LivePosition<Wxyzaerds>;

export function Board(position: Props): ReactNode {
  const { id, view, names } = position;
  const { hand, phase } = view;
  const over = phase === 'over';
  const lists = useWordLists(view.seat === null || over ? null : position.wordLists);

  useEffect(() => {
    if (over) forgetDraft(id);
  }, [id, over]);

  if (over && view.sheet.length === 0) return null;
  const opening = hand?.number === 1 && !hand.playOff && view.sheet.length < 2 && names.length > 1;

  return (
    <Table view={view} names={names}>
      {hand?.roll && view.may.submit ? (
        <HandEditor key={view.sheet.length} {...{ position, hand, lists }} roll={hand.roll} />
      ) : (
        <>
          <div className={`grid grid-cols-1 content-center gap-2 ${over ? '' : 'min-h-64 sm:min-h-80'}`}>
            {opening && !view.openClaim && <OpeningRolls view={view} names={names} />}
            {view.openClaim ? (
              <OpenClaim view={view} names={names} />
            ) : (
              <LastHand view={view} names={names} />
            )}
            {view.sheet.length === 0 && !opening && !view.openClaim && <Invitation />}
          </div>
          {hand &&
            !view.openClaim &&
            (hand.roll ? (
              <RolledDice key={view.sheet.length} roll={hand.roll} label={`${at(names, hand.seat)}’s dice`} />
            ) : (
              <Pool view={view} />
            ))}
          {!over && (
            <div className="mx-auto flex min-h-13 w-full max-w-[32.4rem] gap-1.5 *:min-w-0 *:flex-1">
              <NextAction {...position} />
            </div>
          )}
        </>
      )}
    </Table>
  );
}

function Invitation(): ReactNode {
  return <p className="text-center font-display text-2xl text-muted">The table is set.</p>;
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
      <span className="min-w-0">
        {at(names, hand.seat)} is {hand.roll ? 'thinking' : 'about to roll'}…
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
