import { Injectable } from '@nestjs/common';
import type { Refused } from '@spellkeeper/decider';
import { decideGame, partSpans, type Ruling, type Span } from '@spellkeeper/game';
import { Ledger, readEvent, type Transaction } from '@spellkeeper/ledger';
import { GameContexts } from './game-contexts';
import { gameStream, NO_SUCH_GAME } from './game-stream';

/** Carries rulings into games. Who may rule is for the caller to say. */
@Injectable()
export class GameRulings {
  constructor(
    private readonly ledger: Ledger,
    private readonly contexts: GameContexts,
  ) {}

  /** Makes a ruling, or a reversal, as part of another stream's command, or gives the refusal. */
  async apply(transaction: Transaction, id: string, ruling: Ruling): Promise<Refused | null> {
    const game = await transaction.read(gameStream, id);
    if (!game) return NO_SUCH_GAME;
    const decision = decideGame(
      game,
      { type: 'Rule', ruling },
      await this.contexts.of(game, transaction.now),
    );
    if (!decision.ok) return decision;
    transaction.append(gameStream, id, decision.events);
    return null;
  }

  /** The events that each hand or round spans, by its id. */
  async spans(id: string): Promise<Map<string, Span>> {
    const { state: game } = await this.ledger.read(gameStream, id);
    if (!game) return new Map();
    const history = await this.ledger.history(gameStream, id);
    return partSpans(
      game.rules,
      history.map((stored) => readEvent(gameStream, stored)),
    );
  }

  /** The hand or round in which an event happened, if any. */
  async partAt(id: string, version: number): Promise<string | null> {
    const spans = [...(await this.spans(id))];
    return spans.find(([, { first, last }]) => first <= version && version <= last)?.[0] ?? null;
  }
}
