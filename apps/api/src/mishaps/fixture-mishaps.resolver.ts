import { ResolveField, Resolver } from '@nestjs/graphql';
import {
  boardCount,
  boardsToEnter,
  eligiblePlayers,
  fixtureOf,
  isOpen,
  openBoards,
  playersIn,
  seatsBeside,
  SIDES,
  termsOfBoard,
  type Fixture,
  type Side,
} from '@spellkeeper/competition';
import { Ledger } from '@spellkeeper/ledger';
import { Names } from '../accounts/names';
import { Players, type Player } from '../accounts/players';
import { Games, type GameNode } from '../games/games';
import type { GraphqlContext } from '../graphql/context';
import { readSurroundings, type Reader, type Surroundings } from '../leagues/commands/surroundings';
import { isWalkover, type FixtureRecord } from '../leagues/records/records';
import { SeasonStates } from '../leagues/records/season-states';
import { rolesInFixture } from '../leagues/roles';
import { fixtureStream } from '../leagues/streams';
import { Prose } from '../ledger/prose';
import { permits } from '../policy/policy';
import { describeForfeit, describeMishap } from './describe-mishap';
import { captaincyOf, rolesInAdvance } from './roles';

interface NoteNode {
  readonly summary: string;
  readonly reason: string | null;
  readonly game?: GameNode | null;
}

interface SeatsNode {
  readonly side: Side;
  readonly players: Player[];
  readonly hasEmptySeat: boolean;
  readonly reserves: Player[];
}

interface OpenBoardNode {
  readonly number: number;
  readonly isPlayOff: boolean;
  readonly hasStarted: boolean;
  readonly sides: SeatsNode[];
}

@Resolver('Fixture')
export class FixtureMishapsResolver {
  private readonly streams: Reader;

  constructor(
    ledger: Ledger,
    private readonly states: SeasonStates,
    private readonly names: Names,
    private readonly players: Players,
    private readonly games: Games,
    private readonly prose: Prose,
  ) {
    this.streams = { read: async (type, id) => (await ledger.read(type, id)).state };
  }

  @ResolveField()
  async mishaps(record: FixtureRecord): Promise<NoteNode[]> {
    const [fixture, { state: season }, home, away] = await Promise.all([
      this.streams.read(fixtureStream, record.id),
      this.states.load(record.season),
      this.names.load(record.home),
      this.names.load(record.away),
    ]);
    const teams = { home, away };
    const note = async (summary: string, reason: string): Promise<NoteNode> => ({
      summary,
      reason: await this.prose.load(reason),
    });
    const within = (fixture?.mishaps ?? []).map(async (mishap) => ({
      ...(await note(
        await describeMishap(mishap, teams, (player) => this.names.load(player)),
        mishap.reason,
      )),
      game: mishap.type === 'GameAbandoned' ? await this.games.load(mishap.game) : null,
    }));
    const { walkover, concession, struck } = fixtureOf(season, record.number) ?? {};
    const conceded =
      concession && walkover
        ? [note(`${describeForfeit(teams, walkover)} forfeited before the round opened.`, concession)]
        : [];
    const touched = struck || walkover || fixture?.boards.some(({ givenUpBy }) => givenUpBy.length > 0);
    const withdrawals = SIDES.flatMap((side) =>
      season.withdrawals
        .filter(({ team }) => touched && team === record[side])
        .map(({ struck, reason }) =>
          note(`${teams[side]} withdrew${struck ? ', and was struck from the table' : ''}.`, reason),
        ),
    );
    return Promise.all([...within, ...conceded, ...withdrawals]);
  }

  @ResolveField()
  openBoards({ id }: FixtureRecord): Promise<OpenBoardNode[]> {
    return this.boardsOf(id, openBoards);
  }

  @ResolveField()
  boardsToEnter({ id }: FixtureRecord): Promise<OpenBoardNode[]> {
    return this.boardsOf(id, boardsToEnter);
  }

  @ResolveField()
  isWalkover(record: FixtureRecord): boolean {
    return isWalkover(record);
  }

  @ResolveField()
  async isConceded({ season, number }: FixtureRecord): Promise<boolean> {
    return Boolean(fixtureOf((await this.states.load(season)).state, number)?.concession);
  }

  @ResolveField()
  async viewerCanRecordMishaps(
    { id, number }: FixtureRecord,
    _: unknown,
    { actor }: GraphqlContext,
  ): Promise<boolean> {
    const around = actor && (await readSurroundings(this.streams, id));
    const fixture = around && fixtureOf(around.season, number);
    if (!around || fixture?.standing !== 'counts') return false;
    const roles = isOpen(around.season, fixture)
      ? rolesInFixture(around, actor)
      : rolesInAdvance(around, fixture.duty?.team ?? null, actor);
    return permits('EnterResults', actor, roles);
  }

  @ResolveField()
  async viewerCaptains({ id }: FixtureRecord, _: unknown, { actor }: GraphqlContext): Promise<Side[]> {
    const around = actor && (await readSurroundings(this.streams, id));
    return SIDES.filter((side) => around && captaincyOf(around, [side], actor).length > 0);
  }

  private async boardsOf(id: string, choose: (fixture: Fixture) => number[]): Promise<OpenBoardNode[]> {
    const [fixture, around] = await Promise.all([
      this.streams.read(fixtureStream, id),
      readSurroundings(this.streams, id),
    ]);
    const brief = around?.brief;
    if (!fixture || !brief || fixture.cancelled) return [];
    return Promise.all(
      choose(fixture).map(async (number) => ({
        number,
        isPlayOff: number > boardCount(fixture.terms),
        hasStarted: fixture.boards[number - 1]?.started ?? false,
        sides: await this.seatsAt(fixture, number, brief),
      })),
    );
  }

  private seatsAt(
    fixture: Fixture,
    board: number,
    { squads }: NonNullable<Surroundings['brief']>,
  ): Promise<SeatsNode[]> {
    const seats = seatsBeside(fixture, board);
    const seated = seats.get(board);
    const taken = playersIn(seats);
    const load = (players: readonly string[]): Promise<Player[]> =>
      Promise.all(players.map((id) => this.players.load(id)));
    if (!seated) return Promise.resolve([]);
    return Promise.all(
      SIDES.map(async (side) => ({
        side,
        players: await load(seated[side]),
        hasEmptySeat: seated[side].length < termsOfBoard(fixture.terms, board).playersASide,
        reserves: await load(eligiblePlayers(squads[side]).filter((player) => !taken.includes(player))),
      })),
    );
  }
}
