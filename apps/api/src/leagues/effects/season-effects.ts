import { Injectable } from '@nestjs/common';
import { effectsBetween, type Season } from '@spellkeeper/competition';
import type { Refused } from '@spellkeeper/decider';
import type { Rehearsal } from '@spellkeeper/ledger';
import { Names } from '../../accounts/names';
import { refusalAnswer, type Answer } from '../../graphql/answer';
import type { Rehearsed } from '../../jobs/rehearsals';
import { seasonStream } from '../streams';
import { describeEffects, type EffectsNode } from './describe-effects';

/** By id, for teams that a rehearsal founded, and that have no name on record. */
type NewNames = ReadonlyMap<string, string>;

/** Makes GraphQL's `SeasonEffects`, for any preview that touches a season. */
@Injectable()
export class SeasonEffects {
  constructor(private readonly names: Names) {}

  /** GraphQL's `SeasonEffectsResult`. */
  async answer(
    rehearsed: Rehearsed | Refused,
    season: string,
    added?: NewNames,
  ): Promise<Answer<EffectsNode>> {
    if (!rehearsed.ok) return refusalAnswer(rehearsed.refusal);
    return { ...(await this.of(rehearsed.rehearsal, season, added)), __typename: 'SeasonEffects' };
  }

  async of(rehearsal: Rehearsal, season: string, added?: NewNames): Promise<EffectsNode> {
    const { state: before } = await rehearsal.before(seasonStream, season);
    const { state: after } = await rehearsal.after(seasonStream, season);
    if (!before || !after) throw new Error(`There is no season ${season}.`);
    return this.between(before, after, added);
  }

  async between(before: Season, after: Season, added?: NewNames): Promise<EffectsNode> {
    const effects = effectsBetween(before, after);
    const ids = new Set([
      ...[...before.entrants, ...after.entrants].map(({ team }) => team),
      ...effects.duties
        .flatMap((duty) => [duty.before, duty.after])
        .flatMap(({ duty }) => duty?.player ?? []),
    ]);
    const named = await Promise.all([...ids].map(async (id) => [id, await this.names.load(id)] as const));
    const names = new Map([...named, ...(added ?? [])]);
    return describeEffects(effects, { before, after }, (id) => names.get(id) ?? id);
  }
}
