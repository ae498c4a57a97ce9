import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { Refused } from '@spellkeeper/decider';
import type { Outcome } from '@spellkeeper/ledger';
import { answer, type Answer } from '../graphql/answer';
import { Rehearsals, type Rehearsed } from '../jobs/rehearsals';
import { SeasonCommand, type SeasonRequest } from '../leagues/commands/season-command';
import type { EffectsNode } from '../leagues/effects/describe-effects';
import { SeasonEffects } from '../leagues/effects/season-effects';
import { Seasons, type SeasonNode } from '../leagues/records/seasons';
import type { Sending } from '../ledger/ledger-command';
import type { Actor } from '../policy/actor';

/** What a preview goes on to do, such as the other captain agreeing. With no `by`, the viewer does it. */
export interface Sequel {
  readonly request: SeasonRequest;
  readonly by?: string;
}

/** Sends requests to a season, for real or in rehearsal. */
@Injectable()
export class SeasonRequests {
  constructor(
    private readonly commands: CommandBus,
    private readonly rehearsals: Rehearsals,
    private readonly effects: SeasonEffects,
    private readonly seasons: Seasons,
  ) {}

  send(sending: Sending, season: string, request: SeasonRequest): Promise<Outcome> {
    return this.commands.execute(new SeasonCommand(sending, season, request));
  }

  /** GraphQL's `SeasonResult`. */
  async answer(sending: Sending, season: string, request: SeasonRequest): Promise<Answer<SeasonNode>> {
    return answer(await this.send(sending, season, request), 'Season', ({ id }) => this.seasons.load(id));
  }

  rehearse(
    actor: Actor | null,
    season: string,
    request: SeasonRequest,
    sequel?: Sequel,
  ): Promise<Rehearsed | Refused> {
    return this.rehearsals.of(actor, async (sending) => {
      const outcome = await this.send(sending, season, request);
      if (!outcome.ok || !sequel) return outcome;
      const other = sequel.by ? { id: sequel.by, playerIds: [sequel.by], roles: [] } : actor;
      return this.send(
        { ...sending, actor: other, commandId: `${sending.commandId}-sequel` },
        season,
        sequel.request,
      );
    });
  }

  /** GraphQL's `SeasonEffectsResult`. */
  async preview(
    actor: Actor | null,
    season: string,
    request: SeasonRequest,
    sequel?: Sequel,
  ): Promise<Answer<EffectsNode>> {
    return this.effects.answer(await this.rehearse(actor, season, request, sequel), season);
  }
}
