'use client';

import { isPassed, type GameSummary } from '@spellkeeper/game';
import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { DictionaryUsed } from '../../dictionary/dictionary-used';
import { DisputeLink } from '../../disputes/dispute-link';
import { RuleOnLatest } from '../../disputes/rule-on-latest';
import { GameFiles } from '../../downloads/game-files';
import { useCommand } from '../../graphql/use-command';
import { ReceiptWarning } from '../../records/receipt-warning';
import { RecordCard } from '../../records/record-card';
import { PassAndPlay } from '../../table/pass-and-play';
import { SendToTable, TableCard } from '../../table/table-card';
import { Button, ButtonLink } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { Problem } from '../../ui/states';
import { describeMoment } from '../describe-moment';
import { GameHeading, Terms } from '../game-heading';
import type { Act } from '../game-kind';
import { useKind } from '../kind-context';
import { GameLayout } from '../game-layout';
import type { LoadedGame } from '../load-game';
import { latestOf } from '../moments';
import { gameName, seatNames, viewerOf } from '../naming';
import { rulingsAmong } from '../ruling-history';
import { Rulings } from '../rulings';
import { Seats } from '../seats';
import { DecisionClock, SeatClock } from './countdown';
import { Fairness } from './fairness';
import { Lobby } from './lobby';
import { Resign } from './resign';
import { Result } from './result';
import { useLiveGame } from './use-live-game';

const ANNOUNCED = 8;

interface Props {
  readonly loaded: LoadedGame;
  /** Null for someone who has yet to become a guest. */
  readonly viewerName: string | null;
  /** What the game is part of, such as a fixture. */
  readonly context: ReactNode;
}

function isAwaited({ turn, table }: GameSummary, seat: number | null, moderates: boolean): boolean {
  if (table) return false;
  if (turn?.kind === 'decision' && turn.seats.length === 0) return moderates;
  return seat !== null && !!turn?.seats.includes(seat);
}

/** A game of any kind, live, for its players, its Moderator and anyone watching. */
export function GameScreen({ loaded, viewerName, context }: Props): ReactNode {
  const { id, board } = loaded;
  const kind = useKind();
  const { moments, company, skew, testimony, reach } = useLiveGame(kind.rules, loaded);
  const { run, busy, problem, dismiss } = useCommand();
  // The header learns of a new guest in its own time, and their first move does not wait for it.
  const { refresh } = useRouter();
  const [loadedEvents] = useState(loaded.happenings.length);

  const { game } = latestOf(moments);
  const { summary } = game;
  const { seat } = company.viewer;
  // At a table this page only watches.
  const moderates = company.viewer.moderates && !summary.table;

  const names = seatNames(company);
  const name = gameName(company, board);
  const position = { id, names, moments, view: game.rules.view(game.play, viewerOf(company)) };
  const inLobby = summary.status === 'waiting' || summary.status === 'cancelled';

  const passing = isPassed(summary) && company.viewer.scores;
  const tableCard = <TableCard {...{ id, summary, company }} />;
  const sheetFirst =
    summary.turn?.kind === 'sheet' || !!summary.result || (company.viewer.scores && !passing);

  const awaited = isAwaited(summary, seat, moderates);
  const announced = moments.slice(loadedEvents).filter(({ sealed }) => !sealed);

  // A refusal for moving out of turn is no longer true once the turn has come.
  const clearProblem = useEffectEvent(dismiss);
  useEffect(() => {
    if (awaited) clearProblem();
  }, [awaited]);

  const act: Act = async (send) => (await run(async () => reach((await send()).version))) !== null;
  const live = {
    ...position,
    moderates,
    busy,
    act,
    step: game.rules.step(game.play),
    wordLists: game.created.wordLists,
    decisionClock: <DecisionClock summary={summary} skew={skew} />,
  };
  const scoresAlone = !!summary.table?.finalScores;

  return (
    <>
      <title>{`${awaited ? '● Your turn · ' : ''}${name} · Spellkeeper`}</title>
      <ReceiptWarning {...testimony} />
      {inLobby ? (
        <Page width="medium">
          <GameHeading title={name} game={game} board={board} />
          <Lobby {...{ id, summary, company, board, viewerName, act, busy }} onJoined={refresh} />
          <SendToTable {...{ id, summary, company }} />
          <Fairness summary={summary} testimony={testimony} />
          {context}
        </Page>
      ) : (
        <GameLayout
          heading={<GameHeading title={name} game={game} board={board} tucked />}
          seats={
            <Seats
              {...{ game, names, board }}
              view={position.view}
              mySeat={seat}
              clock={(place) => <SeatClock summary={summary} seat={place} skew={skew} />}
            />
          }
          table={
            <>
              {summary.result && <Result {...{ game, position, company, board, seat }} />}
              {sheetFirst && tableCard}
              {passing ? <PassAndPlay {...live} game={game} /> : !scoresAlone && <kind.Board {...live} />}
            </>
          }
          beside={
            <>
              {!sheetFirst && tableCard}
              <Rulings {...{ id, game, names }} rulings={rulingsAmong(moments)} />
              {!scoresAlone && <kind.Records {...position} />}
              <GameFiles id={id} />
              {context && <div className={summary.result ? 'order-first' : undefined}>{context}</div>}
              <p className="px-1 text-sm text-muted lg:hidden">
                <Terms game={game} />
              </p>
              {game.created.dictionary && <DictionaryUsed game={id} wordLists={game.created.wordLists} />}
              {summary.result && <RecordCard game={id} />}
              <Fairness summary={summary} testimony={testimony} />
              {!summary.result && (
                <div className="flex flex-wrap justify-between gap-2">
                  <ButtonLink href={`/games/${id}/replay`} size="small">
                    Replay so far
                  </ButtonLink>
                  <DisputeLink {...{ id, game, seat }} />
                  {company.viewer.moderates && <RuleOnLatest id={id} game={game} />}
                  {!summary.table && kind.mayResign(position.view) && (
                    <Resign {...{ id, summary, seat, act, busy }} />
                  )}
                </div>
              )}
            </>
          }
        />
      )}

      {problem && (
        <div className="fixed inset-x-2 top-14 z-40 mx-auto flex max-w-md items-center rounded-2xl border bg-surface p-1 shadow-2xl">
          <Problem className="flex-1">{problem}</Problem>
          <Button variant="quiet" size="icon" aria-label="Dismiss" onClick={dismiss}>
            <Icon name="cross" />
          </Button>
        </div>
      )}
      <div role="log" aria-label="Moves" translate="no" className="sr-only">
        {announced.slice(-ANNOUNCED).map((moment) => (
          <p key={moment.version}>{describeMoment(kind, moment, names)}</p>
        ))}
      </div>
    </>
  );
}
