import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { at } from '@spellkeeper/decider';
import {
  compareWithFreshFold,
  findGaps,
  Ledger,
  pagesByStream,
  Projections,
  type StoredEvent,
} from '@spellkeeper/ledger';
import { checkHistory, linkFault, type Fault, type FormerIds, type ListFinder } from '@spellkeeper/record';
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
const GAMES = `${gameStream.name}/`;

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
    const head = await this.ledger.head();
    await this.checkStreams(head, verdict, report, onProgress);
    const projections = this.projections.all();
    const onFolded = (position: number): void => onProgress(`Folded ${position} of ${head} events again`);
    for (const message of await compareWithFreshFold(pool, projections, onFolded))
      report({ code: 'read-model', message });
    verdict.readModels = projections.length;
    return verdict;
  }

  /** Holds one page's games at a time, and of any other stream only the latest event. */
  private async checkStreams(
    head: number,
    verdict: LedgerVerdict,
    report: Report,
    onProgress: AuditProgress,
  ): Promise<void> {
    let previous: StoredEvent | null = null;
    let broken = false;
    let game: StoredEvent[] = [];
    const finished: StoredEvent[][] = [];
    const endStream = (): void => {
      if (!broken && game.some(({ type }) => type === 'GameEnded')) {
        verdict.games++;
        finished.push(game);
      }
      [previous, broken, game] = [null, false, []];
    };

    for await (const page of pagesByStream(this.database.pool, head)) {
      for (const event of page) {
        const { stream } = event;
        if (stream !== previous?.stream) {
          endStream();
          verdict.streams++;
        }
        const fault: Fault | null = broken ? null : linkFault(stream, previous, event);
        if (fault) report({ ...fault, stream });
        broken ||= fault !== null;
        if (stream.startsWith(GAMES)) game.push(event);
        previous = event;
        verdict.events++;
      }
      await this.replayAll(finished.splice(0), report);
      onProgress(`Checked ${verdict.events} of ${head} events`);
    }
    endStream();
    await this.replayAll(finished, report);
  }

  private async replayAll(games: readonly StoredEvent[][], report: Report): Promise<void> {
    // Asked for together, they share one query.
    const formerIds = await Promise.all(games.map((events) => this.records.formerIdsIn(events)));
    for (const [place, events] of games.entries()) await this.replay(events, at(formerIds, place), report);
  }

  private async replay(events: readonly StoredEvent[], formerIds: FormerIds, report: Report): Promise<void> {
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
    const history = await checkHistory(events, formerIds, findList);
    if (!history.ok) report({ ...history.fault, stream });
  }
}
