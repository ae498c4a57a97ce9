import { Injectable, type OnModuleInit } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { at } from '@spellkeeper/decider';
import { partsOf, type Game } from '@spellkeeper/game';
import { on, type Process } from '@spellkeeper/ledger';
import { DocketCommand, type DocketRequest } from '../disputes/commands/docket-command';
import { docketStream } from '../disputes/docket-stream';
import { Games } from '../games/games';
import { JobQueue, type Work } from '../jobs/job-queue';
import { placeOfFixture } from '../leagues/ids';
import { Fixtures } from '../leagues/records/fixtures';
import { Seasons } from '../leagues/records/seasons';
import type { Sending } from '../ledger/ledger-command';
import { botActor } from '../policy/actor';
import { DEMO_ID } from './samples';

const STAGE_DISPUTE: Work<string> = { name: 'stage-demo-dispute', queue: 'bots' };

const demoDisputeProcess: Process = {
  name: 'demo-dispute',
  reactions: [
    on(docketStream, {
      DisputeWindowOpened(_, jobs, { id, stored }) {
        if (stored.version === 1 && placeOfFixture(id).number === 1) jobs.add(STAGE_DISPUTE, id);
      },
    }),
  ],
};

function wizardWordsIn(
  id: string,
  game: Game,
): { game: string; part: string; word: string; players: string[] }[] {
  const { seats } = game.summary;
  return partsOf(game).flatMap(({ id: part, seat, offers }) =>
    offers.flatMap((offer) => {
      if (seat === null || offer.kind !== 'declare-word' || !offer.as.includes('ordinary')) return [];
      const players = [seat, (seat + 1) % seats.length].flatMap((place) => at(seats, place).player ?? []);
      return { game: id, part, word: offer.word, players };
    }),
  );
}

/** Has the demo's bots dispute the first Wizard Word of its first fixture, so that a visitor can see a ruling. */
@Injectable()
export class DemoDispute implements OnModuleInit {
  constructor(
    private readonly queue: JobQueue,
    private readonly commands: CommandBus,
    private readonly seasons: Seasons,
    private readonly fixtures: Fixtures,
    private readonly games: Games,
  ) {}

  onModuleInit(): void {
    this.queue.follow(demoDisputeProcess);
    this.queue.handle(STAGE_DISPUTE, (fixture, sending) => this.stage(fixture, sending));
  }

  private async stage(fixture: string, { commandId }: Sending): Promise<void> {
    const { season, duty } = await this.fixtures.load(fixture);
    if ((await this.seasons.load(season)).league !== DEMO_ID || duty.player === null) return;
    const boards = await this.fixtures.boards(fixture);
    const games = await Promise.all(boards.flatMap(({ game }) => (game ? this.games.fold(game) : [])));
    const [found] = games.flatMap((folded) => (folded ? wizardWordsIn(folded.id, folded.game) : []));
    if (!found) return;

    const { game, part, word, players } = found;
    const decree = { kind: 'declare-word', part, word, as: 'ordinary' } as const;
    const script: [string, DocketRequest][] = [
      [
        at(players, 1),
        { type: 'RaiseDispute', subject: { gameId: game, part }, reason: `I see no magic in ${word}.` },
      ],
      [at(players, 0), { type: 'AnswerDispute', dispute: 1, reason: 'It is on the list of Wizard Words.' }],
      [
        duty.player,
        {
          type: 'MakeRuling',
          dispute: 1,
          remedy: { kind: 'decree', decree },
          reason: 'It is on the list, but this is the sample league, which needs a ruling to show.',
        },
      ],
    ];
    // Each bot sends one command, so a job that is run again repeats nothing.
    for (const [bot, request] of script) {
      const outcome = await this.commands.execute(
        new DocketCommand({ actor: botActor(bot), commandId }, fixture, request),
      );
      if (!outcome.ok) throw new Error(outcome.refusal.message);
    }
  }
}
