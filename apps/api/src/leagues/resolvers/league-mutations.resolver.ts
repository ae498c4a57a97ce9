import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { TemplateName } from '@spellkeeper/competition';
import { at } from '@spellkeeper/decider';
import type { NewEntrant } from '../commands/entries';
import { answer, type Answer } from '../../graphql/answer';
import { Sent } from '../../graphql/context';
import type { Sending } from '../../ledger/ledger-command';
import { newId } from '../../ledger/new-id';
import { LeagueCommand, type LeagueRequest } from '../commands/league-command';
import { Leagues, type LeagueRecord } from '../records/leagues';
import { Seasons, type SeasonNode } from '../records/seasons';
import { changesFrom, type SeasonSettingsInput } from './settings-input';

interface NewLeagueArguments {
  readonly name: string;
  readonly template: TemplateName;
  readonly settings?: SeasonSettingsInput | null;
  readonly teams?: readonly NewEntrant[] | null;
}

@Resolver()
export class LeagueMutationsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
  ) {}

  @Mutation()
  createLeague(
    @Sent() sending: Sending,
    @Args() { name, template, settings, teams }: NewLeagueArguments,
  ): Promise<Answer<LeagueRecord>> {
    return this.send(sending, newId(), {
      type: 'CreateLeague',
      name,
      template,
      settings: changesFrom(settings ?? {}),
      teams: teams ?? [],
    });
  }

  @Mutation()
  renameLeague(
    @Sent() sending: Sending,
    @Args('leagueId') id: string,
    @Args('name') name: string,
  ): Promise<Answer<LeagueRecord>> {
    return this.send(sending, id, { type: 'RenameLeague', name });
  }

  @Mutation()
  setLeagueHidden(
    @Sent() sending: Sending,
    @Args('leagueId') id: string,
    @Args('hidden') hidden: boolean,
  ): Promise<Answer<LeagueRecord>> {
    return this.send(sending, id, { type: 'SetLeagueHidden', hidden });
  }

  @Mutation()
  async addSeason(@Sent() sending: Sending, @Args('leagueId') id: string): Promise<Answer<SeasonNode>> {
    const outcome = await this.commands.execute(new LeagueCommand(sending, id, { type: 'AddSeason' }));
    return answer(outcome, 'Season', ({ events }) =>
      this.seasons.load(String(at(events, events.length - 1).body.season)),
    );
  }

  private async send(
    sending: Sending,
    league: string,
    request: LeagueRequest,
  ): Promise<Answer<LeagueRecord>> {
    const outcome = await this.commands.execute(new LeagueCommand(sending, league, request));
    return answer(outcome, 'League', ({ id }) => this.leagues.load(id));
  }
}
