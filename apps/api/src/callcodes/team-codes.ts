import { Injectable } from '@nestjs/common';
import type { Team } from '../clubs/teams';
import { Secrets } from '../ledger/secrets';
import type { Actor } from '../policy/actor';
import { Privacy } from '../privacy/privacy';
import { Calling } from './calling';
import { secretOf } from './codes';

/** The one way out for a team's two words. */
@Injectable()
export class TeamCodes {
  constructor(
    private readonly secrets: Secrets,
    private readonly calling: Calling,
    private readonly privacy: Privacy,
  ) {}

  /** For those on the roster now. No office opens it, not even an administrator's. */
  async responseCode({ id, roster }: Team, actor: Actor | null): Promise<string | null> {
    return actor && roster.includes(actor.id) ? this.secrets.load(secretOf(id, 'response')) : null;
  }

  /** A team that wants to be found also tells it to those who meet it `inCall`. */
  async callCode(team: Team, actor: Actor | null, inCall = false): Promise<string | null> {
    const choices = await this.calling.choicesOf(team.id);
    if (!choices) return null;
    const shown =
      (actor && team.roster.includes(actor.id)) ||
      (inCall && choices.found) ||
      choices.audience === 'anyone' ||
      (choices.audience === 'club' && (await this.privacy.belongs(actor, 'club', team.club)));
    return shown ? this.secrets.load(secretOf(team.id, 'call')) : null;
  }
}
