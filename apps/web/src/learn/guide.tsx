'use client';

import { at } from '@spellkeeper/decider';
import type { WxyzaerdsMove } from '@spellkeeper/wxyzaerds';
import { useState, type ReactNode } from 'react';
import { PlayNow } from '../games/friendly/play-now';
import { TurnButton } from '../games/turn-button';
import { useWordLists } from '../games/use-word-lists';
import { HandEditor } from '../games/wxyzaerds/editor/hand-editor';
import { forgetDraft } from '../games/wxyzaerds/editor/use-draft';
import { Tally } from '../games/wxyzaerds/record/tally';
import { LastHand } from '../games/wxyzaerds/table/last-hand';
import { Pool } from '../games/wxyzaerds/table/rack';
import { Table } from '../games/wxyzaerds/table/table';
import { Button, ButtonLink } from '../ui/button';
import { Problem } from '../ui/states';
import { count } from '../ui/wording';
import { decideGuided, guidedView, lessonIn, stateAfter, taskIn } from './guided-game';
import { useGuidedEvents } from './use-guided-events';

const ID = 'guided';
const NAMES = ['You'];

/** A first game, played on the real board and by the real rules, wholly in the browser. */
export function Guide({ wordLists }: { readonly wordLists: Readonly<Record<string, string>> }): ReactNode {
  const lists = useWordLists(wordLists, null);
  const [events, keep] = useGuidedEvents();
  const [hint, setHint] = useState<string | null>(null);
  const state = stateAfter(events);
  const view = guidedView(state);
  const lesson = lessonIn(state);
  const { hand } = view;

  function play(move: WxyzaerdsMove): void {
    if (!lists) return;
    const decision = decideGuided(state, move, lists);
    setHint(decision.ok ? null : decision.refusal.message);
    if (decision.ok) keep([...events, ...decision.events]);
    if (decision.ok && (move.type === 'Roll' || move.type === 'SubmitHand')) forgetDraft(ID);
  }

  return (
    <div className="mx-auto grid max-w-2xl grid-cols-1 gap-2 px-2 pt-2 pb-8 sm:px-4 sm:pt-4">
      {lesson ? (
        <section
          aria-label="The guide"
          className="sticky top-0 z-20 rounded-2xl border border-gold/60 bg-surface px-3 py-2 shadow-card"
        >
          <h1 className="text-lg leading-6">Learn to play: {lesson.title}</h1>
          {hint ? (
            <Problem>{hint}</Problem>
          ) : (
            <p role="status" className="text-sm sm:text-base">
              {taskIn(state)?.advice ?? lesson.preface}
            </p>
          )}
        </section>
      ) : (
        <Farewell points={at(view.scores, 0)} onAgain={() => keep([])} />
      )}
      <Table view={view} names={NAMES}>
        {hand?.roll ? (
          <HandEditor
            key={hand.number}
            position={{ id: ID, view, busy: !lists }}
            {...{ hand, lists }}
            roll={hand.roll}
            onMove={play}
          />
        ) : (
          <>
            {hand && <Pool view={view} />}
            {hand && (
              <div className="play-area grid">
                <TurnButton busy={!lists} onClick={() => play({ type: 'Roll' })}>
                  Roll the dice
                </TurnButton>
              </div>
            )}
            <LastHand view={view} names={NAMES} />
          </>
        )}
      </Table>
      {view.sheet.length > 1 && <Tally view={view} names={NAMES} />}
      {lesson && (
        <PlayNow variant="quiet" size="medium">
          Skip to a game against a bot
        </PlayNow>
      )}
    </div>
  );
}

function toTop(section: HTMLElement | null): void {
  if (section) scrollTo({ top: 0 });
}

function Farewell({ points, onAgain }: { readonly points: number; readonly onAgain: () => void }): ReactNode {
  return (
    <section
      ref={toTop}
      aria-label="The guide"
      className="night grid gap-3 rounded-2xl border border-gold/50 bg-page p-4 text-center text-ink sm:p-6"
    >
      <h1 className="text-3xl">You know how to play</h1>
      <p role="status" className="text-muted">
        You scored {count(points, 'point')}. In a real game the dice fall as they will, a ? is a wild that
        stands for any letter, and the highest total wins.
      </p>
      <PlayNow />
      <div className="flex flex-wrap justify-center gap-2">
        <ButtonLink href="/rules/wxyzaerds">Read the rules</ButtonLink>
        <Button onClick={onAgain}>Start again</Button>
      </div>
    </section>
  );
}
