import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { at } from '@spellkeeper/decider';
import type { GameTypes } from '@spellkeeper/game';
import type { Outcome } from '@spellkeeper/ledger';
import { BotMoves } from '../bots/bot-moves';
import { JobQueue } from '../jobs/job-queue';
import type { Sending } from '../ledger/ledger-command';
import { botActor } from '../policy/actor';
import { report } from '../server/log';
import { BotPace } from './bot-pace';
import { GameCommand } from './game-command';
import { Games, type FoldedGame } from './games';
import { CHECK_CLOCK, PLAY_BOTS, RESTORE_CLOCKS, TAKE_HOUSE_TURN, turnsProcess } from './turns.process';

const CLOCK_WAIT_MS = 1_000;

/** Does the jobs of the turns process. */
@Injectable()
export class TurnJobs implements OnModuleInit {
  constructor(
    private readonly jobs: JobQueue,
    private readonly commands: CommandBus,
    private readonly games: Games,
    private readonly botMoves: BotMoves,
    private readonly pace: BotPace,
  ) {}

  onModuleInit(): void {
    this.jobs.follow(turnsProcess);
    this.jobs.handle(CHECK_CLOCK, ({ game }, sending) => this.ring(game, sending));
    this.jobs.handle(RESTORE_CLOCKS, (_, sending) => this.restoreClocks(sending));
    this.jobs.handle(PLAY_BOTS, ({ game }, _, signal) => this.playBots(game, signal));
    this.jobs.handle(TAKE_HOUSE_TURN, ({ game }, sending) =>
      this.commands.execute(new GameCommand(sending, game, { type: 'TakeHouseTurn' })),
    );
  }

  private async ring(game: string, sending: Sending): Promise<void> {
    for (;;) {
      const folded = await this.games.fold(game);
      const deadline = folded?.summary.turn?.deadline;
      if (!deadline) return;
      if (deadline > Date.now()) return this.jobs.setAlarm(CHECK_CLOCK, { game }, deadline);
      const outcome = await this.checkClock(game, sending, folded.version);
      if (!outcome.ok && outcome.refusal.code !== 'game-over') throw new Error(outcome.refusal.message);
    }
  }

  /** Any command would restore a game's clock; this is so that its players see the time come back. */
  private async restoreClocks(sending: Sending): Promise<void> {
    await Promise.all(
      (await this.games.withClockRunning()).map(({ id }) => this.checkClock(id, sending, id)),
    );
  }

  private checkClock(
    game: string,
    { actor, commandId }: Sending,
    occasion: string | number,
  ): Promise<Outcome> {
    const sending = { actor, commandId: `${commandId}-${occasion}` };
    return this.commands.execute(new GameCommand(sending, game, { type: 'CheckClock' }));
  }

  /** Plays for as long as the game waits for a bot. After a move that is refused, it tries a plain one. */
  private async playBots(id: string, signal: AbortSignal): Promise<void> {
    let folded = await this.games.fold(id);
    let refused = false;
    while (folded) {
      const { game, summary, version } = folded;
      const seat = summary.turn?.seats.find((awaited) => summary.seats[awaited]?.bot);
      if (seat === undefined) return;
      signal.throwIfAborted();
      const pauseMs = this.pace.pauseMs(summary.board);
      // It thinks during its pause.
      const [move] = await Promise.all([
        refused ? this.botMoves.plain(game, seat) : this.botMoves.choose(game, seat, signal),
        pauseMs > 0 && sleep(pauseMs, null, { signal }),
      ]);
      const outcome = await this.moveBot(folded, seat, move);
      folded = await this.games.fold(id, outcome.ok ? outcome.version : undefined);
      if (outcome.ok || folded?.version !== version) {
        refused = false;
        continue;
      }
      // The clock's job will end this turn or give its time back, and only the first brings another job.
      if (outcome.refusal.code === 'out-of-time') {
        await sleep(CLOCK_WAIT_MS, null, { signal });
        folded = await this.games.fold(id);
        if (folded?.summary.turn?.name !== summary.turn?.name) return;
        continue;
      }
      // The refusal's sentence is for the bot alone: it could put a secret in the log.
      const fault = new Error(`A bot's move in the game ${id} was refused as ${outcome.refusal.code}.`);
      if (refused) throw fault;
      report(fault);
      refused = true;
    }
  }

  private moveBot(
    { id, game, version }: FoldedGame,
    seat: number,
    move: GameTypes['move'] | null,
  ): Promise<Outcome> {
    const { rules, play, summary } = game;
    const { player } = at(summary.seats, seat);
    if (!move || !player) throw new Error(`The bot in seat ${seat} is awaited, but has no move.`);
    const sending = { actor: botActor(player), commandId: `${id}-${version}` };
    return this.commands.execute(
      new GameCommand(sending, id, { type: 'MakeMove', step: rules.step(play), move }),
    );
  }
}
