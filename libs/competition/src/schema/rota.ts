import { event } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { DUTY_REASONS } from '../rota/reasons';
import { id, ids, number, time } from './fields';

const duty = { fixture: number, team: id.nullable(), reason: z.enum(DUTY_REASONS) };

export const rotaEvents = {
  /** Which team will moderate each fixture; null for the organiser. */
  DutiesPlanned: event({ duties: z.array(z.strictObject(duty)).readonly() }),
  ModeratorAssigned: event({ ...duty, player: id }),
  /** When someone is from home is their own business and the organiser's. */
  AwayNoted: event({ player: id, from: time, until: time }, { secret: true }),
  AwayCancelled: event({ player: id, from: time }, { secret: true }),
  /** Whoever has the first duty asks whoever has the other. `teams` are theirs, in that order. */
  SwapProposed: event({ fixture: number, other: number, teams: ids }),
  SwapDropped: event({ fixture: number, other: number }),
  /** The two duties' new holders follow. */
  DutiesSwapped: event({ fixture: number, other: number }),
};
