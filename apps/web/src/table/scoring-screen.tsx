'use client';

import { mayEnterScores } from '@spellkeeper/game';
import type { ReactNode } from 'react';
import { gamePath } from '../frame/addresses';
import { GameHeading, Terms } from '../games/game-heading';
import { useKind } from '../games/kind-context';
import type { LoadedGame } from '../games/load-game';
import { isOver, latestOf } from '../games/moments';
import { gameName, seatNames, viewerOf } from '../games/naming';
import { Result } from '../games/screen/result';
import { Seats } from '../games/seats';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';
import { Empty, Loading } from '../ui/states';
import { useInBrowser } from '../ui/use-in-browser';
import { DeliveryState, RefusedEntries } from './delivery';
import { FinalScores } from './final-scores';
import { ScorerDesk } from './scorer-desk';
import { OtherPhone, Resignation } from './scorer-extras';
import { TableCard } from './table-card';
import { TakeScoring } from './take-scoring';
import { useSheet } from './use-sheet';

interface Props {
  /** The last part of the address: a board's id, or a friendly's. */
  readonly sheet: string;
  readonly loaded: LoadedGame;
  readonly signedIn: boolean;
  readonly code: string | null;
}

/** Only the browser knows what is waiting in its outbox. */
export function ScoringScreen(props: Props): ReactNode {
  return useInBrowser() ? <Scoring {...props} /> : <Loading>Opening the scoresheet…</Loading>;
}

function Scoring({ sheet, loaded, signedIn, code }: Props): ReactNode {
  const { id, board } = loaded;
  const kind = useKind();
  const { moments, company, wordLists, delivery, enter } = useSheet(sheet, loaded);
  const { game } = latestOf(moments);
  const { summary } = game;
  const { scores, seat } = company.viewer;
  const names = seatNames(company);
  const position = { id, names, moments, view: game.rules.view(game.play, viewerOf(company)) };
  const over = isOver(latestOf(moments));
  const held = delivery.refusal !== null;
  const atDesk = scores && !over && !held;

  return (
    // A pull on the page must not reload it, since on plain HTTP it could not come back without the network.
    <Page width="medium" className="gap-3! px-2! py-2! sm:py-6! [html:has(&)]:overscroll-y-none">
      <GameHeading title={gameName(company, board)} game={game} board={board} tucked={!over && scores} />
      <div className="lg:[&>ol]:grid-cols-2">
        <Seats {...{ game, names, board }} view={position.view} mySeat={seat} />
      </div>
      {held && <RefusedEntries delivery={delivery} scores={scores && !over} />}
      {!scores && !over && <TakeScoring {...{ id, sheet, company, signedIn, code }} />}
      {atDesk &&
        (wordLists ? (
          <ScorerDesk {...{ position, wordLists, enter }} />
        ) : (
          <Loading>Fetching the word lists…</Loading>
        ))}
      {atDesk && mayEnterScores(game) && (
        <div className="flex justify-center">
          <FinalScores {...{ summary, names, enter }} />
        </div>
      )}
      {(scores || delivery.waiting.length > 0) && <DeliveryState delivery={delivery} over={over} />}
      {summary.status === 'cancelled' && (
        <Empty title="This game was called off">Reload to see if its board has another.</Empty>
      )}
      {summary.result && <Result {...{ game, position, company, board, seat }} />}
      {summary.result && <TableCard {...{ id, summary, company }} />}
      {summary.status !== 'waiting' && !summary.table?.finalScores && <kind.Records {...position} />}
      {atDesk && company.tableCode && <OtherPhone sheet={sheet} code={company.tableCode} />}
      {scores && !over && (
        <p className="px-1 text-sm text-muted lg:hidden">
          <Terms game={game} />
        </p>
      )}
      <div className="flex flex-wrap justify-between gap-2">
        {delivery.waiting.length === 0 && (
          <ButtonLink href={gamePath({ id })} size="small">
            {over ? 'The game’s page' : 'Watch the game'}
          </ButtonLink>
        )}
        {atDesk && summary.turn && summary.turn.kind !== 'sheet' && (
          <Resignation names={names} enter={enter} />
        )}
      </div>
    </Page>
  );
}
