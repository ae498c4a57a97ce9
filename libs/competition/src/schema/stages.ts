import { event } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { id, ids, number, numbers } from './fields';

const stage = { division: number, stage: number };
const groups = z.array(ids).readonly();

const ending = {
  champion: id.nullable(),
  reason: z.enum([
    'top-of-table',
    'won-final',
    'level',
    'final-forfeited',
    'nothing-played',
    'winner-withdrew',
  ]),
};

export const stageEvents = {
  /** Each group's teams are best seed first. A Swiss and a knockout have one group. */
  StageBegan: event({ ...stage, groups, lotsCommitment: z.string() }),
  /** A revised result has changed who is in a knockout, or how they are seeded. */
  StageReseeded: event({ ...stage, groups }),
  /** Its rounds have been undone. It begins again once it is known who is in it. */
  StageUndone: event(stage),
  /** The organiser's answer to a correction that came too late to be simply followed. What it does comes next. */
  WayOnChosen: event({ ...stage, fixture: number.nullable(), way: z.enum(['keep', 'replay']) }),
  /** The organiser lets the next stage stand, against this one's tables. The `untied` groups have no play-off to qualify. */
  QualifiersKept: event({ ...stage, untied: numbers }),
  /** Who goes on from a knockout fixture: nobody, after a double forfeit. */
  TeamWentThrough: event({ fixture: number, team: id.nullable() }),
  /** The result that sent a team on has been withdrawn. */
  TeamRecalled: event({ fixture: number }),
  /** The organiser lets the bracket stand, against this fixture's revised result. */
  BracketKept: event({ fixture: number }),
  /** The rosters as a stage's last round opened. Play-offs are for these players, and any booked in an ordinary round. */
  RostersRegistered: event({ ...stage, rosters: z.record(id, ids) }),
  /** Replaces any earlier call for the same place. */
  PlayOffCalled: event({ ...stage, group: number, place: number, teams: ids }),
  PlayOffCancelled: event({ ...stage, group: number, place: number }),
  LotsDrawn: event({ ...stage, seed: z.string(), order: ids }),
  DivisionEnded: event({
    division: number,
    ...ending,
    ranking: z.array(z.strictObject({ team: id, rank: number })).readonly(),
    promoted: ids,
    relegated: ids,
  }),
  /** A revised result has undone the ending. */
  DivisionReopened: event({ division: number }),
  /** Every division has ended. The champion is the top one's. */
  SeasonEnded: event(ending),
  SeasonReopened: event({}),
};
