import { event } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { DUTY_REASONS } from '../rota/reasons';
import { id, number } from './fields';

const duty = { fixture: number, team: id.nullable(), reason: z.enum(DUTY_REASONS) };

export const rotaEvents = {
  /** Which team will moderate each fixture; null for the organiser. */
  DutiesPlanned: event({ duties: z.array(z.strictObject(duty)).readonly() }),
  ModeratorAssigned: event({ ...duty, player: id }),
};
