import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { valid, type Checked } from '@spellkeeper/decider';
import { isBot, type Actor } from '../policy/actor';
import { forbids, SIGNED_OUT } from '../policy/policy';
import { checkName } from './check-name';
import { Names } from './names';

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
}

@Injectable()
export class Players {
  constructor(
    private readonly database: Database,
    private readonly names: Names,
  ) {}

  async load(id: string): Promise<Player> {
    return { id, name: await this.names.load(id), isBot: isBot(id) };
  }

  async changeName(actor: Actor | null, text: string): Promise<Checked<Actor>> {
    if (!actor) return SIGNED_OUT;
    const name = forbids('ChangeName', actor, []) ?? checkName(text, 'player');
    if (!name.ok) return name;
    await this.database.prisma.name.updateMany({
      where: { id: { in: [...actor.playerIds] } },
      data: { value: name.value },
    });
    return valid(actor);
  }
}
