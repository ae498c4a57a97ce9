import { ResolveField, Resolver } from '@nestjs/graphql';
import { boardPointsOf, forfeitedBy, type BySide, type Side } from '@spellkeeper/competition';
import { at } from '@spellkeeper/decider';
import { Players, type Player } from '../../accounts/players';
import { Games, type GameNode } from '../../games/games';
import type { GraphqlContext } from '../../graphql/context';
import { permits } from '../../policy/policy';
import { boardId } from '../ids';
import { Officials } from '../officials';
import { Fixtures } from '../records/fixtures';
import { isCancelled, type BoardRecord, type FixtureRecord } from '../records/records';
import type { BOARD_STATUSES } from './enums';

@Resolver('Board')
export class BoardResolver {
  constructor(
    private readonly fixtures: Fixtures,
    private readonly officials: Officials,
    private readonly players: Players,
    private readonly games: Games,
  ) {}

  @ResolveField()
  fixture({ fixture }: BoardRecord): Promise<FixtureRecord> {
    return this.fixtures.load(fixture);
  }

  @ResolveField()
  async rules(board: BoardRecord): Promise<string> {
    const called = (await this.fixture(board)).calls.flatMap(({ boards }) => boards);
    return at(called, board.number - 1).game;
  }

  @ResolveField()
  isPlayOff({ playOff }: BoardRecord): boolean {
    return playOff;
  }

  @ResolveField()
  async status(board: BoardRecord): Promise<(typeof BOARD_STATUSES)[number]> {
    if (board.result) return board.result.gamePoints ? 'finished' : 'forfeited';
    if (isCancelled(await this.fixture(board))) return 'cancelled';
    return board.started ? 'playing' : 'waiting';
  }

  @ResolveField()
  homePlayers({ home }: BoardRecord): Promise<Player[]> {
    return Promise.all(home.map((id) => this.players.load(id)));
  }

  @ResolveField()
  awayPlayers({ away }: BoardRecord): Promise<Player[]> {
    return Promise.all(away.map((id) => this.players.load(id)));
  }

  @ResolveField()
  game({ game }: BoardRecord): Promise<GameNode | null> | null {
    return game === null ? null : this.games.load(game);
  }

  @ResolveField()
  async otherGames({ game, games }: BoardRecord): Promise<GameNode[]> {
    const others = await Promise.all(games.filter((id) => id !== game).map((id) => this.games.load(id)));
    return others.flatMap((other) => (other && other.summary.status !== 'cancelled' ? other : []));
  }

  @ResolveField()
  boardPoints({ result }: BoardRecord): BySide<number> | null {
    return result && boardPointsOf([result]);
  }

  @ResolveField()
  gamePoints({ result }: BoardRecord): BySide<number> | null {
    return result?.gamePoints ?? null;
  }

  @ResolveField()
  forfeitedBy({ result }: BoardRecord): readonly Side[] {
    return result ? forfeitedBy(result) : [];
  }

  @ResolveField()
  async viewerCanForfeit(board: BoardRecord, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    if (!actor || board.started || board.result) return false;
    return permits('ForfeitBoard', actor, await this.officials.rolesIn(await this.fixture(board), actor));
  }
}

@Resolver('Game')
export class GameBoardResolver {
  constructor(private readonly fixtures: Fixtures) {}

  @ResolveField()
  async board({ summary: { board } }: GameNode): Promise<BoardRecord | null> {
    return board && this.fixtures.board(boardId(board.fixture, board.number));
  }
}
