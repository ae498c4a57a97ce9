import { Injectable } from '@nestjs/common';
import { refuse, type Refused } from '@spellkeeper/decider';
import { seatOf, type Game } from '@spellkeeper/game';
import { Ledger } from '@spellkeeper/ledger';
import type { RolledDie } from '@spellkeeper/wxyzaerds';
import { gameStream } from '../games/game-stream';
import type { Actor } from '../policy/actor';
import { barsItsPlayers, isForgotten } from './contest';
import { Contests, type Contest } from './contests';
import { resembles, type HandInPlay } from './likeness';
import { wxyzaerdsIn } from './wxyzaerds-state';

interface LiveRoll extends HandInPlay {
  readonly game: string;
  readonly version: number;
}

/** Dice with so few different faces can be made to show a chosen roll. */
const MOST_FACES_OF_A_LOADED_DIE = 3;
/** More than a hand has, with its re-rolls and a claim that eleven opponents answer. */
const EVENTS_IN_A_HAND = 60;

/** Whether its players could choose what its dice showed, and so copy another game's. */
function hasChosenDice(game: Game): boolean {
  const state = wxyzaerdsIn(game);
  if (!state) return false;
  const loaded = state.options.diceSet.dice.some(
    ({ faces }) => new Set(faces).size <= MOST_FACES_OF_A_LOADED_DIE,
  );
  return loaded || state.typed !== null;
}

function rollsIn(contests: readonly Contest[], now: number): LiveRoll[] {
  return contests.flatMap(({ id, version, dice, summary }) =>
    dice ? { game: id, version, dice, forgotten: isForgotten(summary, now) } : [],
  );
}

/** Keeps the solver, reviews and bots from helping with a competitive game of Wxyzaerds that is in progress. */
@Injectable()
export class FairPlay {
  constructor(
    private readonly contests: Contests,
    private readonly ledger: Ledger,
  ) {}

  async barToSolving(actor: Actor | null, dice: readonly RolledDie[], now: number): Promise<Refused | null> {
    const contests = await this.contests.inProgress();
    const own = contests.filter(({ summary }) => actor && seatOf(summary, actor.playerIds) !== null);
    if (own.some(({ summary }) => barsItsPlayers(summary, now)))
      return refuse(
        'game-in-progress',
        'You are playing Wxyzaerds against other people, so the solver is closed to you until that game ends. You will find it under My turn.',
      );
    if (rollsIn(contests, now).some((live) => resembles(dice, live)))
      return refuse(
        'roll-in-play',
        'Dice very like these are on the table in a game between people. Try again once that hand has been played.',
      );
    return null;
  }

  /** Which of a game's rolls could be copies of one that is in play, and that was there before the moment given. */
  async copies(game: Game, rolls: readonly (readonly RolledDie[])[], madeBy: number): Promise<boolean[]> {
    if (!hasChosenDice(game)) return rolls.map(() => false);
    const others = (await this.contests.inProgress()).filter(
      ({ summary }) => summary.commitment !== game.summary.commitment,
    );
    const alike = rollsIn(others, Date.now()).filter((live) => rolls.some((dice) => resembles(dice, live)));
    const times = await Promise.all(alike.map((live) => this.rolledAt(live)));
    const earlier = alike.filter((_, place) => (times[place] ?? 0) <= madeBy);
    return rolls.map((dice) => earlier.some((live) => resembles(dice, live)));
  }

  /** Whether the hand under way, if a bot played it, would show how to play a competitive one. */
  async copiesLiveHand(game: Game): Promise<boolean> {
    const roll = wxyzaerdsIn(game)?.hand?.roll;
    if (!roll) return false;
    return (await this.copies(game, [roll.dice], Infinity)).includes(true);
  }

  private async rolledAt({ game, version }: LiveRoll): Promise<number> {
    const latest = await this.ledger.history(gameStream, game, Math.max(0, version - EVENTS_IN_A_HAND));
    return latest.findLast(({ type }) => type === 'DiceRolled')?.at ?? 0;
  }
}
