import { Injectable } from '@nestjs/common';
import {
  fixtureRules,
  noteInSeason,
  type Fixture,
  type FixtureCommand,
  type FixtureEvent,
} from '@spellkeeper/competition';
import { refuse, type Decision, type Refused } from '@spellkeeper/decider';
import type { Transaction } from '@spellkeeper/ledger';
import { readSidesAtBoards } from '../../calendar/check-in';
import { Heartbeat } from '../../outages/heartbeat';
import { boardGameId, placeOfFixture } from '../ids';
import { moderatorIsBarred } from '../roles';
import { sampleSeedOf } from '../sample-seed';
import { fixtureStream, seasonStream } from '../streams';
import { BoardGames } from './board-games';
import { readGameNews } from './game-news';
import { readSurroundings } from './surroundings';

/** A command of the rules, but that news of a game names only its board. The rest is read from the game. */
export type FixtureOrder =
  | Exclude<FixtureCommand, { type: 'RecordGame' | 'ReplayBoard' }>
  | { readonly type: 'RecordGame'; readonly board: number };

export const NO_SUCH_FIXTURE = refuse('no-such-fixture', 'There is no such fixture.');

/** Asks a fixture's rules, for its own commands, rulings and imports alike. Who may ask is for the caller to say. */
@Injectable()
export class FixtureDecisions {
  constructor(
    private readonly games: BoardGames,
    private readonly heartbeat: Heartbeat,
  ) {}

  /** Carries out an order as part of another stream's command, or gives the refusal. */
  async apply(transaction: Transaction, id: string, order: FixtureOrder): Promise<Refused | null> {
    const decision = await this.decide(transaction, id, await transaction.read(fixtureStream, id), order);
    if (!decision.ok) return decision;
    transaction.append(fixtureStream, id, decision.events);
    return null;
  }

  /** The fixture's events, its games and the season's bookings are stored together, or not at all. */
  async decide(
    transaction: Transaction,
    id: string,
    fixture: Fixture | null,
    order: FixtureOrder,
  ): Promise<Decision<FixtureEvent>> {
    const around = await readSurroundings(transaction, id);
    if (!around && !fixture) return NO_SUCH_FIXTURE;
    const command =
      order.type === 'RecordGame' ? await readGameNews(transaction, fixture, order.board) : order;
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
