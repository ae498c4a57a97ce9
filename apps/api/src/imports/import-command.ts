import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { NO_SUCH_SEASON } from '@spellkeeper/competition';
import { accept, refuse, type Checked, type Decision, type Refused } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { MOST_SHEET_BYTES, type Contents } from '@spellkeeper/sheets';
import { Names } from '../accounts/names';
import { clubStream, NO_SUCH_CLUB } from '../clubs/club';
import { rolesInClub } from '../clubs/roles';
import { readKnown } from '../leagues/commands/surroundings';
import { rolesInLeague } from '../leagues/roles';
import { leagueStream, seasonStream } from '../leagues/streams';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import type { Actor } from '../policy/actor';
import { Threads } from '../threads/threads';
import { importIntoClub } from './club-import';
import { bytesOf, type FileInput } from './file-input';
import { Importing } from './importing';
import { Report, type Counts, type GivenAnswer } from './report';
import { SeasonImport } from './season-import';

const LONGEST_READING_MS = 15_000;
const TOO_SLOW = refuse(
  'file-too-slow',
  'It took too long to read. Try again, or save just the rows that you need as CSV UTF-8.',
);

export interface ImportRequest {
  readonly type: 'ImportIntoSeason' | 'ImportIntoClub';
  readonly file: FileInput;
  readonly answers: readonly GivenAnswer[];
  readonly timeZone: string | null;
  /** Is given the report of each attempt as it begins. */
  readonly onAttempt?: (report: Report) => void;
}

/** One command, so that all of a file is stored or none. */
export class ImportCommand extends LedgerCommand<ImportRequest> {}

type Imported = { readonly type: 'FileImported' } & Counts;

@CommandHandler(ImportCommand)
export class ImportCommandHandler implements ICommandHandler<ImportCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly threads: Threads,
    private readonly names: Names,
    private readonly seasons: SeasonImport,
  ) {}

  execute(command: ImportCommand): Promise<Outcome> {
    const { id, body } = command;
    if (body.type === 'ImportIntoClub') {
      return this.gate.run(command, clubStream, {
        roles: (club, actor) => (club ? rolesInClub(club, actor) : ['secretary']),
        decide: (club, actor, transaction) =>
          club
            ? this.attempt(body, actor, transaction, false, (importing, contents) =>
                importIntoClub(importing, id, club, contents),
              )
            : NO_SUCH_CLUB,
      });
    }
    return this.gate.run(command, seasonStream, {
      roles: async (season, actor, transaction) =>
        season
          ? rolesInLeague(await readKnown(transaction, leagueStream, season.league), actor)
          : ['organiser'],
      decide: (state, actor, transaction) =>
        state
          ? this.attempt(body, actor, transaction, state.settings.individual, (importing, contents) =>
              this.seasons.run(importing, { id, state, timeZone: body.timeZone }, contents),
            )
          : NO_SUCH_SEASON,
    });
  }

  private async attempt(
    { file, answers, onAttempt }: ImportRequest,
    actor: Actor,
    transaction: Transaction,
    individual: boolean,
    take: (importing: Importing, contents: Contents) => Promise<Refused | null>,
  ): Promise<Decision<Imported>> {
    const report = new Report(answers);
    onAttempt?.(report);
    const contents = await this.read(file, individual);
    if (!contents.ok) return contents;
    report.begin(contents.value);
    const refused = await take(new Importing(transaction, actor, report, this.names), contents.value);
    // Until a question is answered its first choice stands in, and a refusal may be only that choice's doing.
    if (refused) return report.unanswered ?? refused;
    if (!transaction.rehearsed && report.unanswered) return report.unanswered;
    return report.changesNothing ? accept() : accept({ type: 'FileImported', ...report.counts });
  }

  private async read(file: FileInput, individual: boolean): Promise<Checked<Contents>> {
    const bytes = bytesOf(file, MOST_SHEET_BYTES);
    if (!bytes.ok) return bytes;
    try {
      return await this.threads.run(
        'readImport',
        { bytes: bytes.value, individual },
        { lane: 'request', limitMs: LONGEST_READING_MS },
      );
    } catch (error) {
      if (error instanceof Error && error.name === 'AbortError') return TOO_SLOW;
      throw error;
    }
  }
}
