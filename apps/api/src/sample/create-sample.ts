import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { playersNeeded, type BoardGroup } from '@spellkeeper/competition';
import { accept } from '@spellkeeper/decider';
import { sha256 } from '@spellkeeper/digest';
import type { Outcome } from '@spellkeeper/ledger';
import { foundSampleTeams } from '../clubs/founding';
import type { Changes } from '../leagues/commands/board-groups';
import { entrantsOf } from '../leagues/commands/entries';
import { LeagueMaker } from '../leagues/commands/league-maker';
import { defaultSettings, withChanges } from '../leagues/commands/settings-changes';
import { leagueStream } from '../leagues/streams';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import { BOT_PREFIX } from '../policy/actor';
import { sampleTeams } from './sample-teams';

export const SAMPLE_ORGANISER = `${BOT_PREFIX}registrar`;

export interface SamplePlan {
  readonly name: string;
  readonly teams: number;
  readonly boardGroups: readonly Changes<BoardGroup>[];
  readonly drawsAllowed?: boolean;
  /** The same seed gives the same dice and the same lots. */
  readonly seed: string;
}

/** Creates a league of bots with its clubs and teams, all at once. A league that is there already is left as it is. */
export class CreateSample extends LedgerCommand<SamplePlan & { readonly type: 'CreateSample' }> {}

@CommandHandler(CreateSample)
export class CreateSampleHandler implements ICommandHandler<CreateSample> {
  constructor(
    private readonly gate: CommandGate,
    private readonly maker: LeagueMaker,
  ) {}

  execute(command: CreateSample): Promise<Outcome> {
    const { name, teams, boardGroups, drawsAllowed, seed } = command.body;
    return this.gate.run(command, leagueStream, {
      roles: () => [],
      decide: async (league, _, transaction) => {
        if (league) return accept();
        const settings = withChanges(defaultSettings(), { boardGroups, drawsAllowed });
        if (!settings.ok) return settings;
        const ids = await foundSampleTeams(transaction, sampleTeams(teams, playersNeeded(settings.value)));
        if (!ids.ok) return ids;
        transaction.giveName(SAMPLE_ORGANISER, 'The Registrar');
        return this.maker.found(transaction, command.id, {
          name,
          organiser: SAMPLE_ORGANISER,
          sampleSeed: sha256(seed),
          settings: settings.value,
          entrants: await entrantsOf(transaction, ids.value),
        });
      },
    });
  }
}
