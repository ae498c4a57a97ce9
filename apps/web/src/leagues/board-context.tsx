'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { seasonPath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import { useCoalesced } from '../frame/use-coalesced';
import { BoardContextDocument, type BoardContextQuery } from '../graphql/generated/graphql';
import { request } from '../graphql/request';
import { Card } from '../ui/card';
import { FixtureLine } from './fixtures/fixture-list';
import { LeagueTable } from './table/league-table';
import { bearsOn, useSeasonNews } from './use-season-news';

const RETRY_MS = 3_000;
/** Of all that happens in other fixtures, only these can move the table. */
const MOVES_A_TABLE = /^(Result(Recorded|Withdrawn|SetAside)|Walkover|Fixture(Struck|Restored|CalledOff))/;

/** What a league board is being played for: its fixture and the table, both live. Nothing for a friendly. */
export function BoardContext({ gameId }: { readonly gameId: string }): ReactNode {
  const [game, setGame] = useState<BoardContextQuery['game']>(null);
  const [asked, setAsked] = useState(0);
  const [answered, setAnswered] = useState(0);
  const board = game?.board;
  useSeasonNews(
    board?.fixture.season,
    useCoalesced(() => setAsked(asked + 1), answered < asked),
    (change) => MOVES_A_TABLE.test(change.event) || bearsOn(board?.fixture.id, change),
  );

  useEffect(() => {
    let wanted = true;
    request(BoardContextDocument, { game: gameId }).then(
      (answer) => {
        if (!wanted) return;
        setGame(answer.game);
        setAnswered(asked);
      },
      () => setTimeout(() => wanted && setAsked(asked + 1), RETRY_MS),
    );
    return () => {
      wanted = false;
    };
  }, [gameId, asked]);

  if (!board) return null;
  const { fixture } = board;
  const { season } = fixture;
  return (
    <Card title={<LazyLink href={seasonPath(season)}>{season.league.name}</LazyLink>}>
      <div className="-mt-2 mb-3">
        <FixtureLine
          season={season}
          fixture={fixture}
          caption={`${fixture.round.name} · this is board ${board.number}`}
        />
      </div>
      {fixture.group && (
        <LeagueTable
          season={season}
          rows={fixture.group.table}
          brief
          featured={[fixture.home.id, fixture.away.id]}
        />
      )}
    </Card>
  );
}
