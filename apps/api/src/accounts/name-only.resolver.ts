import { ResolveField, Resolver } from '@nestjs/graphql';
import { isNameOnly } from '@spellkeeper/game';
import { Accounts } from './accounts';
import type { Player } from './players';

@Resolver('Player')
export class NameOnlyResolver {
  constructor(private readonly accounts: Accounts) {}

  @ResolveField()
  async isNameOnly({ id }: Player): Promise<boolean> {
    return isNameOnly(id) && (await this.accounts.actorOf(id)) === null;
  }
}
