import { CommandBus } from '@nestjs/cqrs';
import { ResolveField, Resolver } from '@nestjs/graphql';
import type { Correction, WayOn } from '@spellkeeper/competition';
import type { Answer } from '../../graphql/answer';
import type { GraphqlContext } from '../../graphql/context';
import { Rehearsals } from '../../jobs/rehearsals';
import { SeasonCommand } from '../commands/season-command';
import type { EffectsNode } from '../effects/describe-effects';
import { SeasonEffects } from '../effects/season-effects';
import { fixtureId } from '../ids';
import { Fixtures } from '../records/fixtures';
import type { FixtureRecord } from '../records/records';
import type { SeasonState } from '../records/season-states';
import { stageNode, type StageNode } from './divisions';

export interface ChoiceNode {
  readonly id: string;
  readonly season: SeasonState;
  readonly correction: Correction;
}

@Resolver('Choice')
export class ChoiceResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly rehearsals: Rehearsals,
    private readonly seasonEffects: SeasonEffects,
    private readonly fixtures: Fixtures,
  ) {}

  @ResolveField()
  stage({ season, correction }: ChoiceNode): StageNode {
    return stageNode(season, correction);
  }

  @ResolveField()
  fixture({ season, correction: { fixture } }: ChoiceNode): Promise<FixtureRecord> | null {
    return fixture && this.fixtures.load(fixtureId(season.id, fixture.number));
  }

  @ResolveField()
  atStake({ season, correction }: ChoiceNode): Promise<FixtureRecord[]> {
    return this.fixtures.numbered(season.id, correction.atStake);
  }

  @ResolveField()
  async effects(
    { id: choice, season, correction: { division } }: ChoiceNode,
    { way }: { way: WayOn },
    { actor }: GraphqlContext,
  ): Promise<Answer<EffectsNode>> {
    const rehearsed = await this.rehearsals.of(actor, (sending) =>
      this.commands.execute(
        new SeasonCommand(sending, season.id, { type: 'ChooseWayOn', division, choice, way }),
      ),
    );
    return this.seasonEffects.answer(rehearsed, season.id);
  }
}
