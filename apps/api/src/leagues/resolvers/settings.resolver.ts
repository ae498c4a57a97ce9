import { Args, Query, ResolveField, Resolver } from '@nestjs/graphql';
import {
  boardCount,
  playersNeeded,
  USUAL_STAGES,
  type StagePlan,
  type BoardGroup,
  type Settings,
  type TemplateName,
} from '@spellkeeper/competition';
import { Clubs, type Club } from '../../clubs/clubs';
import { fewestASide, GAMES, usualGroup } from '../commands/board-groups';
import { defaultSettings } from '../commands/settings-changes';

@Resolver('SeasonSettings')
export class SettingsResolver {
  @Query()
  defaultSeasonSettings(@Args('template') template: TemplateName): Settings {
    return defaultSettings(template);
  }

  @Query()
  usualStages(): StagePlan[] {
    return Object.values(USUAL_STAGES);
  }

  @ResolveField()
  boards(settings: Settings): number {
    return boardCount(settings);
  }

  @ResolveField()
  playersNeeded(settings: Settings): number {
    return playersNeeded(settings);
  }
}

@Resolver('BoardGroup')
export class BoardGroupResolver {
  constructor(private readonly clubs: Clubs) {}

  @Query()
  usualBoardGroups(): BoardGroup[] {
    return GAMES.map(usualGroup);
  }

  @ResolveField()
  fewestASide({ game }: BoardGroup): number {
    return fewestASide(game);
  }

  @ResolveField()
  club({ club }: BoardGroup): Promise<Club> | null {
    return club === null ? null : this.clubs.load(club);
  }
}
