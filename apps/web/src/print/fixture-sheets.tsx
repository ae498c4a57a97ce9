import type { ReactNode } from 'react';
import { TimeAndPlace } from '../calendar/time-and-place';
import { scorePath } from '../frame/addresses';
import { factsOf } from '../games/game-facts';
import {
  PrintedGamesDocument,
  type PrintedFixtureFragment,
  type PrintedGamesQuery,
  type PrintedSeasonFragment,
} from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { SIDES } from '../leagues/fixtures/fixture-list';
import { fixtureTitle } from '../leagues/league-wording';
import { figure } from '../ui/wording';
import { boardsOf, type PlannedBoard } from './planned-boards';
import { Scoresheet } from './scoresheet';
import { lengthOf, playersOf, playOf, resultOf, type Sitter } from './sheet-plan';
import { WordplayBoard } from './wordplay-board';

export const SHEET_KINDS = ['filled', 'blank', 'boards'] as const;

type Seated = NonNullable<PrintedGamesQuery['fixture']>['boards'][number];

interface Props {
  readonly season: PrintedSeasonFragment;
  /** Such as "North Downs, Season 2, Round 3". */
  readonly occasion: string;
  readonly fixture: PrintedFixtureFragment & { readonly tableCode: string | null };
  readonly kind: (typeof SHEET_KINDS)[number];
  readonly origin: string;
}

function sittersOf(board: PlannedBoard, fixture: PrintedFixtureFragment): Sitter[] {
  return SIDES.flatMap(({ side }) =>
    Array.from({ length: board.playersASide }, (_, place) => ({
      name: board[side][place] ?? null,
      team: fixture[side].name,
    })),
  ).map((sitter, seat) => ({ ...sitter, seat }));
}

function outcomeOf({ game, gamePoints }: Seated): string | null {
  if (game && (game.status === 'FINISHED' || !gamePoints)) return resultOf(game);
  return gamePoints && `Entered as ${figure(gamePoints.home)} to ${figure(gamePoints.away)}`;
}

/** A sheet for each of a fixture's boards. Its games are asked for apart, since a round's would be too large an answer. */
export async function FixtureSheets({ season, occasion, fixture, kind, origin }: Props): Promise<ReactNode> {
  const { id, home, away, date, duty, tableCode: code } = fixture;
  const found = fixture.boards.length > 0 ? await query(PrintedGamesDocument, { id }) : null;
  const teams = [home.name, away.name];
  return boardsOf(fixture, season).map((board) => {
    const seated = found?.fixture?.boards.find(({ number }) => number === board.number);
    const game = seated?.game;
    const masthead = {
      eyebrow: occasion,
      title: fixtureTitle(fixture),
      details: (
        <>
          <b>
            Board {board.number} · {factsOf(board.rules).title}
            {kind === 'filled' && seated && outcomeOf(seated) && ` · ${outcomeOf(seated)}`}
          </b>
          {date?.startsAt && (
            <>
              {' · '}
              <TimeAndPlace date={date} />
            </>
          )}
          {duty.moderator && ` · Moderator: ${duty.moderator.name}`}
        </>
      ),
      link: {
        url: origin + scorePath(`${id}-${board.number}`, code),
        caption: 'Open this board on a phone',
        code,
      },
    };
    if (kind === 'boards') {
      return board.rules === 'wordplay' && <WordplayBoard key={board.number} masthead={masthead} forTiles />;
    }
    return (
      <Scoresheet
        key={board.number}
        rules={board.rules}
        masthead={masthead}
        players={game ? playersOf(game, teams) : sittersOf(board, fixture)}
        length={game ? lengthOf(game) : board.length}
        view={kind === 'filled' && game ? playOf(game) : null}
        signatures={[...teams.map((team) => `Signed for ${team}`), 'Moderator']}
      />
    );
  });
}
