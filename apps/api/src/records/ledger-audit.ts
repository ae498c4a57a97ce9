import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import {
  compareWithFreshFold,
  eventsByStream,
  findGaps,
  Ledger,
  Projections,
  type StoredEvent,
} from '@spellkeeper/ledger';
import { checkHistory, linkFault, type Fault, type ListFinder } from '@spellkeeper/record';
import { gameStream } from '../games/game-stream';
import { WordListStore } from '../games/word-list-store';
import { Records } from './records';

interface LedgerFault {
  readonly code: string;
  readonly message: string;
  readonly stream: string | null;
  /** Its place in the stream. */
  readonly event: number | null;
}

export interface LedgerVerdict {
  valid: boolean;
  events: number;
  streams: number;
  /** Finished games, which were played again. */
  games: number;
  readModels: number;
  /** The first hundred. */
  readonly faults: LedgerFault[];
}

export type AuditProgress = (doing: string) => void;

const MOST_FAULTS = 100;

type Report = (fault: Pick<LedgerFault, 'code' | 'message'> & Partial<LedgerFault>) => void;

/** Checks everything that is stored against itself, and changes nothing. */
@Injectable()
export class LedgerAudit {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly projections: Projections,
    private readonly wordLists: WordListStore,
    private readonly records: Records,
  ) {}

  async run(onProgress: AuditProgress = () => undefined): Promise<LedgerVerdict> {
    const { pool } = this.database;
    const verdict: LedgerVerdict = {
      valid: true,
      events: 0,
      streams: 0,
      games: 0,
      readModels: 0,
      faults: [],
    };
    const report: Report = (fault) => {
      verdict.valid = false;
      if (verdict.faults.length < MOST_FAULTS) verdict.faults.push({ stream: null, event: null, ...fault });
    };

    for (const { from, to } of await findGaps(pool, MOST_FAULTS)) {
      const missing = from === to ? `position ${from}` : `positions ${from} to ${to}`;
      report({ code: 'gap', message: `The ledger has no event at ${missing}.` });
    }
    await this.checkStreams(verdict, report, onProgress);
    for (const projection of this.projections.all()) {
      onProgress(`Folding the ${projection.name} read model again`);
      for (const message of await compareWithFreshFold(pool, projection))
        report({ code: 'read-model', message });
      verdict.readModels++;
    }
    return verdict;
  }

  /** Holds one game's events at a time, and of any other stream only the latest. */
  private async checkStreams(
    verdict: LedgerVerdict,
    report: Report,
    onProgress: AuditProgress,
  ): Promise<void> {
    const head = await this.ledger.head();
    let previous: StoredEvent | null = null;
    let broken = false;
    let game: StoredEvent[] = [];
    const endStream = async (): Promise<void> => {
      if (!broken && game.some(({ type }) => type === 'GameEnded')) {
        verdict.games++;
        await this.replay(game, report);
      }
      [previous, broken, game] = [null, false, []];
    };

    for await (const event of eventsByStream(this.database.pool, head)) {
      const { stream } = event;
      if (stream !== previous?.stream) {
        await endStream();
        verdict.streams++;
        onProgress(`Checked ${verdict.events} of ${head} events`);
      }
      const fault: Fault | null = broken ? null : linkFault(stream, previous, event);
      if (fault) report({ ...fault, stream });
      broken ||= fault !== null;
      if (stream.startsWith(`${gameStream.name}/`)) game.push(event);
      previous = event;
      verdict.events++;
    }
    await endStream();
  }

  private async replay(events: readonly StoredEvent[], report: Report): Promise<void> {
    const stream = events[0]?.stream;
    const findList: ListFinder = async (name, hash) => {
      const list = await this.wordLists.findAny(hash);
      if (list?.hash !== hash)
        report({
          code: 'word-list',
          message: `Its list ${name}, ${hash}, is missing or has been changed.`,
          stream,
        });
      return list;
    };
    const history = await checkHistory(events, await this.records.formerIdsIn(events), findList);
    if (!history.ok) report({ ...history.fault, stream });
  }
}
