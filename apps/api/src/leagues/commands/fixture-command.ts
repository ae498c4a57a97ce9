import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  fixtureRules,
  noteInSeason,
  type Fixture,
  type FixtureCommand as RulesCommand,
  type FixtureEvent,
} from '@spellkeeper/competition';
import { refuse, valid, type Decision } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { readSidesAtBoards, rolesInCheckIn } from '../../calendar/check-in';
import { CommandGate } from '../../ledger/command-gate';
import { LedgerCommand } from '../../ledger/ledger-command';
import { rolesInMishap } from '../../mishaps/roles';
import { isPlainResult, withReasonKept } from '../../mishaps/with-reason';
import { Heartbeat } from '../../outages/heartbeat';
import { boardGameId, placeOfFixture } from '../ids';
import { moderatorIsBarred, rolesInFixture, rolesInLineUp } from '../roles';
import { sampleSeedOf } from '../sample-seed';
import { fixtureStream, seasonStream } from '../streams';
import { BoardGames } from './board-games';
import { readGameNews } from './game-news';
import { readSurroundings } from './surroundings';

type HandIn = Extract<RulesCommand, { type: 'HandInLineUp' }>;
type CheckIn = Extract<RulesCommand, { type: 'CheckIn' }>;
type GameNews = Extract<RulesCommand, { type: 'RecordGame' | 'ReplayBoard' }>;
type RecordGame = { readonly type: 'RecordGame'; readonly board: number };

/** What a sender says. Who hands a line-up in, or checks in, is never taken from them. */
export type FixtureRequest =
  | Exclude<RulesCommand, HandIn | CheckIn | GameNews | { type: 'RuleOnBoard' }>
  | RecordGame
  | Omit<HandIn, 'by'>
  | Omit<CheckIn, 'by'>;

export class FixtureCommand extends LedgerCommand<FixtureRequest> {}

export const NO_SUCH_FIXTURE = refuse('no-such-fixture', 'There is no such fixture.');

@CommandHandler(FixtureCommand)
export class FixtureCommandHandler implements ICommandHandler<FixtureCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly games: BoardGames,
    private readonly heartbeat: Heartbeat,
  ) {}

  execute(command: FixtureCommand): Promise<Outcome> {
    const { id, body } = command;
    return this.gate.run(command, fixtureStream, {
      roles: async (_, actor, transaction) => {
        const around = await readSurroundings(transaction, id);
        // The rules refuse everything for a fixture that no season has, and the sender should hear why.
        if (!around) return ['captain', 'organiser'];
        if (body.type === 'CheckIn') return rolesInCheckIn(around, body.side, actor);
        if ('reason' in body) return rolesInMishap(around, body, actor);
        return body.type === 'HandInLineUp'
          ? rolesInLineUp(around.teams[body.side], actor)
          : rolesInFixture(around, actor);
      },
      decide: (fixture, actor, transaction) => {
        if ('reason' in body) {
          const mishap = isPlainResult(body, fixture)
            ? valid({ ...body, reason: '' })
            : withReasonKept(transaction, body);
          return mishap.ok ? this.decide(id, mishap.value, fixture, transaction) : mishap;
        }
        const signed =
          body.type === 'HandInLineUp' || body.type === 'CheckIn' ? { ...body, by: actor.id } : body;
        return this.decide(id, signed, fixture, transaction);
      },
    });
  }

  /** The fixture's events, its games and the season's bookings are stored together, or not at all. */
  async decide(
    id: string,
    request: Exclude<RulesCommand, GameNews> | RecordGame,
    fixture: Fixture | null,
    transaction: Transaction,
  ): Promise<Decision<FixtureEvent>> {
    const around = await readSurroundings(transaction, id);
    if (!around && !fixture) return NO_SUCH_FIXTURE;
    const command =
      request.type === 'RecordGame' ? await readGameNews(transaction, fixture, request.board) : request;
    const decision = fixtureRules.decide(fixture, command, {
      now: transaction.now,
      outages: await this.heartbeat.outages(),
      brief: around?.brief ?? null,
      sidesAtBoards: await readSidesAtBoards(transaction, fixture),
      gameFor: (board, attempt) => boardGameId(id, board, attempt),
    });
    if (!decision.ok || !fixture) return decision;

    const unmoderated = around !== null && moderatorIsBarred(around);
    let inHand = {
      ...fixture,
      id,
      league: around?.season.league ?? null,
      unmoderated,
      sampleSeed: around && sampleSeedOf(around.league, placeOfFixture(id).season),
    };
    for (const event of decision.events) {
      const refused = await this.games.follow(transaction, inHand, event);
      if (refused) return refused;
      inHand = { ...inHand, ...fixtureRules.evolve(inHand, event) };
    }
    const { season, number } = placeOfFixture(id);
    if (around)
      transaction.append(seasonStream, season, noteInSeason(around.season, number, decision.events));
    return decision;
  }
}
