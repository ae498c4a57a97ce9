import { VERDICTS } from '@spellkeeper/competition';
import { CAPACITIES, DISPUTE_STATUSES, LEVELS } from '@spellkeeper/disputes';
import { WORD_STANDINGS } from '@spellkeeper/game';
import { enumValues } from '../../graphql/enums';
import { TASKS } from '../queue';
import { REMEDY_KINDS } from '../rulings/remedy-fields';

export const disputeEnums = {
  DisputeStatus: enumValues(DISPUTE_STATUSES),
  DisputeTask: enumValues(TASKS),
  HearingLevel: enumValues(LEVELS),
  Capacity: enumValues(CAPACITIES),
  RemedyKind: enumValues(REMEDY_KINDS),
  WordStanding: enumValues(WORD_STANDINGS),
  BoardVerdict: enumValues(VERDICTS),
};
