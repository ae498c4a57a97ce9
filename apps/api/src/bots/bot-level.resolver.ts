import { ResolveField, Resolver } from '@nestjs/graphql';
import { BOT_LEVELS, type BotLevel } from '@spellkeeper/solver';
import type { Player } from '../accounts/players';
import { enumValues } from '../graphql/enums';
import { levelOf } from './house-bots';

export const botEnums = { BotLevel: enumValues(BOT_LEVELS) };

@Resolver('Player')
export class BotLevelResolver {
  @ResolveField()
  botLevel({ id }: Player): BotLevel | null {
    return levelOf(id);
  }
}
