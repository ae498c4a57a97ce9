import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import { seasonEvents } from '@spellkeeper/competition/schema';
import { Ledger, type Outcome } from '@spellkeeper/ledger';
import { answer, refusalAnswer, type Answer } from '../graphql/answer';
import type { GraphqlContext } from '../graphql/context';
import { onlyOne } from '../graphql/one-of';
import type { Sending } from '../ledger/ledger-command';
import type { FileInput } from './file-input';
import { ImportCommand, type ImportRequest } from './import-command';
import { describeCounts, Report, type GivenAnswer } from './report';

interface ImportArguments {
  readonly into: { readonly seasonId?: string | null; readonly clubId?: string | null };
  readonly file: FileInput;
  readonly answers: readonly GivenAnswer[];
  readonly timeZone?: string | null;
}

interface Imported {
  readonly changesNothing: boolean;
  readonly summary: string;
}

interface Preview extends Imported, Pick<Report, 'questions' | 'notes' | 'sections'> {
  readonly found: string;
  readonly isReady: boolean;
}

@Resolver()
export class ImportsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly ledger: Ledger,
  ) {}

  /** An import does its own following through, so its rehearsal needs no jobs. */
  @Query()
  async importPreview(
    @Args() request: ImportArguments,
    @Context() { actor }: GraphqlContext,
  ): Promise<Answer<Preview>> {
    let report = new Report([]);
    const sending = { actor, commandId: 'preview', rehearsal: this.ledger.rehearse() };
    const outcome = await this.send(sending, request, (attempt) => (report = attempt));
    const { questions, notes, unanswered } = report;
    if (!outcome.ok && !unanswered) return refusalAnswer(outcome.refusal);
    return {
      __typename: 'ImportReport',
      found: describeCounts(report.found),
      summary: describeCounts(report.counts),
      changesNothing: outcome.ok && report.changesNothing,
      isReady: !unanswered,
      questions,
      notes,
      sections: outcome.ok ? report.sections : [],
    };
  }

  @Mutation()
  async importFile(
    @Args() request: ImportArguments & { readonly commandId: string },
    @Context() { actor }: GraphqlContext,
  ): Promise<Answer<Imported>> {
    return answer(
      await this.send({ actor, commandId: request.commandId }, request),
      'Imported',
      ({ events }) => {
        const last = events.at(-1);
        return {
          changesNothing: !last,
          summary: last ? describeCounts(seasonEvents.FileImported.schema.parse(last.body)) : 'nothing',
        };
      },
    );
  }

  private send(
    sending: Sending,
    request: ImportArguments,
    onAttempt?: ImportRequest['onAttempt'],
  ): Promise<Outcome> {
    const { into, file, answers, timeZone = null } = request;
    const id = onlyOne('ImportDestination', into.seasonId, into.clubId);
    const type = into.seasonId == null ? 'ImportIntoClub' : 'ImportIntoSeason';
    return this.commands.execute(
      new ImportCommand(sending, id, { type, file, answers, timeZone, onAttempt }),
    );
  }
}
