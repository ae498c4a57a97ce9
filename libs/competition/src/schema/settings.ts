import { clockSchema } from '@spellkeeper/game/schema';
import { z } from 'zod';
import { STEPS } from '../table/stage';
import { id, number } from './fields';

const boardTerms = z.strictObject({
  game: z.string(),
  playersASide: number,
  /** In the game's own measure, such as hands. */
  length: number,
  clock: clockSchema,
  options: z.record(z.string(), z.unknown()),
  /** The club whose own lists the game adds to its usual ones. */
  club: id.nullable(),
});

const terms = z.strictObject({
  /** The ordinary boards, in order, with neighbours that are alike given once. */
  boardGroups: z.array(boardTerms.extend({ boards: number })).readonly(),
  playOffBoard: boardTerms,
  /** Scores of different games cannot be added, so only this one's count as game points. */
  spreadFrom: z.string(),
  drawsAllowed: z.boolean(),
  /** At a table the dice are real. With rolls, the scorer types in every die, and not just the words. */
  playedAt: z.enum(['online', 'table', 'table-with-rolls']),
  /** Whether each entrant is a team of one. */
  individual: z.boolean(),
  lineUpWindowSeconds: number,
  disputeWindowSeconds: number,
  rulingWindowSeconds: number,
});

/** As a round took them when it opened. */
export const roundTerms = terms.extend({
  /** The version of the league's Dictionary then, if it had been changed at all. */
  dictionary: number.optional(),
});

const tableStage = {
  /** How many go on to the next stage, from each group. None go on from the last. */
  qualifiers: number,
  tieBreaks: z.array(z.enum(STEPS)).readonly(),
};

const stagePlan = z.discriminatedUnion('format', [
  z.strictObject({ format: z.literal('round-robin'), double: z.boolean(), groups: number, ...tableStage }),
  z.strictObject({
    format: z.literal('swiss'),
    rounds: number,
    /** Whether each round, once paired, waits for the organiser to open it. */
    holdRounds: z.boolean(),
    ...tableStage,
  }),
  z.strictObject({ format: z.literal('knockout'), thirdPlace: z.boolean() }),
]);

const divisionPlan = z.strictObject({
  name: z.string(),
  promoted: number,
  relegated: number,
  stages: z.array(stagePlan).readonly(),
});

export const settingsSchema = terms.extend({
  matchPoints: z.strictObject({ win: number, draw: number, loss: number }),
  /** The spread that a forfeit or a Swiss bye is worth. */
  forfeitSpread: number,
  /** From the top down. */
  divisions: z.array(divisionPlan).readonly(),
});
