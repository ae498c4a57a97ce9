import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { kill, KILLS, killSimulation, MISHAPS, postgresMishaps, type Fault } from './faults';
import { Luck } from './luck';
import { Friendlies } from './play/friendlies';
import { Journal } from './play/journal';
import { Person, type World } from './play/person';
import { CAST, Season } from './play/season';
import type { Stage } from './stage/stage';

export interface Plan {
  readonly seed: string;
  /** At least. Every kind of fault strikes once, however few this is. */
  readonly kills: number;
  /** Whether seasons follow each other for as long as there are faults, with bots' seasons among them. */
  readonly manySeasons: boolean;
  onFault?(name: string): void;
}

/** With no answer to any command and no move by a bot for this long, and the server up, play has stuck. */
const PATIENCE_MS = 150_000;
const KILLS_A_SIMULATION = 60;

const UNFINISHED = `SELECT 1 FROM "JobFailure" UNION ALL SELECT 1 FROM "Event" WHERE "type" IN ('SeasonStarted', 'SeasonEnded')
  GROUP BY "stream" HAVING count(*) = 1`;
const TURNS = `SELECT count(*)::int AS turns FROM "Event" WHERE "type" = 'TurnBegan'`;

/** People play, faults strike one after another, and then everything is left to finish. */
export class Run {
  readonly journal = new Journal();
  /** How often each fault struck. */
  readonly struck: Record<string, number> = {};
  private readonly over = new AbortController();
  private readonly luck: Luck;
  private windingUp = false;
  /** Counted only once the people have finished, and the bots play on alone. */
  private turns = 0;
  private striking: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly stage: Stage,
    private readonly plan: Plan,
  ) {
    this.luck = new Luck(plan.seed);
    setMaxListeners(0, this.over.signal);
  }

  /** Ends with the server killed. Whatever went wrong is in the journal. */
  async play(): Promise<void> {
    const { stage, journal } = this;
    await stage.start();
    const world = { url: stage.url, clock: stage.clock, journal, signal: this.over.signal };
    const cast = await Promise.all(CAST.map((name) => new Person(name, world, this.luck.of(name)).signUp()));
    const playing = Promise.all([this.strikeUntilDone(), ...this.pastimes(cast, world)]);
    await Promise.race([playing.then(() => this.settle()), this.watchOver()]).catch((error: Error) =>
      journal.complaints.push(error.message),
    );
    this.over.abort();
    await this.striking;
    await stage.server.kill();
    await Promise.allSettled(cast.map(({ socket }) => socket.dispose()));
  }

  /** Ends the faults early. */
  windUp(): void {
    this.windingUp = true;
  }

  private pastimes(cast: readonly Person[], world: World): Promise<void>[] {
    const friendlies = (['wxyzaerds', 'wordplay', 'quickfire', 'abandoned'] as const).map(
      async (kind, place) => {
        const pair = new Friendlies(
          cast.slice(2 * place + 1, 2 * place + 3),
          world,
          this.luck.of(kind),
          () => this.windingUp,
        );
        while (!this.windingUp) await pair[kind]();
      },
    );
    return [this.playSeasons(cast, world), ...friendlies];
  }

  private async playSeasons(cast: readonly Person[], world: World): Promise<void> {
    let number = 0;
    do {
      const luck = this.luck.of(`season ${++number}`);
      const cause = (command: () => Promise<unknown>): Promise<unknown> => {
        if (this.windingUp && number > 1) return command();
        return this.strike('killed between a cause and its effect', kill, luck, command);
      };
      await new Season(cast, world, luck, cause).play(`League ${number}`);
    } while (this.plan.manySeasons && !this.windingUp);
  }

  private async strikeUntilDone(): Promise<void> {
    const { stage, plan } = this;
    const luck = this.luck.of('faults');
    const kills = Object.entries(KILLS);
    const mishaps = Object.entries({ ...MISHAPS, ...(stage.postgres && postgresMishaps(stage.postgres)) });
    const firstOfEach = luck.shuffled([...kills, ...mishaps]);
    let simulations = 0;
    while (!this.windingUp && (firstOfEach.length > 0 || stage.kills < plan.kills)) {
      const [name, fault] = firstOfEach.pop() ?? luck.pick(luck.oneIn(3) ? mishaps : kills);
      const [answers, ms] = [luck.between(1, 24), luck.between(0, 30)];
      await this.strike(name, fault, luck, async () => {
        for (let heard = 0; heard < answers; heard++) await this.journal.nextAnswer(this.over.signal);
        await sleep(ms);
      });
      if (plan.manySeasons && stage.kills > 10 + simulations * KILLS_A_SIMULATION) {
        simulations++;
        await this.strike('killed in a bots’ season', killSimulation, luck, () => Promise.resolve());
      }
    }
    this.windUp();
  }

  /** Waits its turn, and then for its moment. */
  private strike(name: string, fault: Fault, luck: Luck, moment: () => Promise<unknown>): Promise<void> {
    const strike = this.striking.then(async () => {
      this.over.signal.throwIfAborted();
      await Promise.race([moment(), this.stage.server.ended]);
      if (!this.stage.server.alive)
        throw new Error(`The server stopped by itself:\n${this.stage.server.lastWords}`);
      this.struck[name] = (this.struck[name] ?? 0) + 1;
      this.plan.onFault?.(name);
      await fault(this.stage, luck);
    });
    this.striking = strike.catch(() => undefined);
    return strike;
  }

  /** Waits for the bots' seasons, and for each job that has failed to succeed. */
  private async settle(): Promise<void> {
    while ((await this.stage.sql(UNFINISHED)).length > 0) {
      const [counted] = await this.stage.sql(TURNS);
      this.turns = Object(counted).turns;
      await sleep(250, null, { signal: this.over.signal });
    }
  }

  private async watchOver(): Promise<never> {
    const { journal, stage } = this;
    let [seen, since] = [0, stage.clock.playableMs()];
    while (stage.clock.playableMs() - since < PATIENCE_MS) {
      await sleep(1_000, null, { signal: this.over.signal });
      const progress = journal.answers.length + this.turns;
      if (progress > seen) [seen, since] = [progress, stage.clock.playableMs()];
    }
    const failures = await stage.server.sql('SELECT "name", "reason" FROM "JobFailure" LIMIT 5');
    throw new Error(
      `Play has stuck. The last error was ${journal.lastError}, and these jobs fail: ${JSON.stringify(failures)}`,
    );
  }
}
