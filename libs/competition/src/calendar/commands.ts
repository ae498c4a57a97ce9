import type { Side } from '../result';
import type { Commands } from '../season/commands';
import type { Calendar } from './calendar';
import {
  agreeDate,
  dropProposal,
  moveRound,
  proposeDate,
  reschedule,
  setCalendar,
  type Move,
  type RoundMove,
} from './changing-dates';

export type CalendarCommand =
  | { readonly type: 'SetCalendar'; readonly calendar: Calendar | null }
  | ({ readonly type: 'MoveRound' } & RoundMove)
  | ({ readonly type: 'RescheduleFixture' } & Move)
  | ({ readonly type: 'ProposeDate'; readonly side: Side } & Move)
  | ({ readonly type: 'AgreeDate' } & Move)
  | { readonly type: 'DropDateProposal'; readonly fixture: number };

export const calendarCommands: Commands<CalendarCommand> = {
  SetCalendar: (season, { calendar }, { now }) => setCalendar(season, calendar, now),
  MoveRound: (season, move, { now }) => moveRound(season, move, now),
  RescheduleFixture: (season, move, { now }) => reschedule(season, move, now),
  ProposeDate: (season, move, { now }) => proposeDate(season, move, move.side, now),
  AgreeDate: (season, move, { now }) => agreeDate(season, move, now),
  DropDateProposal: (season, { fixture }) => dropProposal(season, fixture),
};
