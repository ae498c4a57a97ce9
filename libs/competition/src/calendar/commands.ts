import { accept, fold, type Decision } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import type { Side } from '../result';
import { planAround, type RotaContext } from '../rota/plan-duties';
import type { Commands } from '../season/commands';
import { advance } from '../season/evolve';
import type { Season } from '../season/season';
import type { Calendar } from './calendar';
import {
  agreeDate,
  dropProposal,
  moveRounds,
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
  MoveRound: (season, move, context) => withRota(season, moveRounds(season, move, context.now), context),
  RescheduleFixture: (season, move, context) =>
    withRota(season, reschedule(season, move, context.now), context),
  ProposeDate: (season, move, { now }) => proposeDate(season, move, move.side, now),
  AgreeDate: (season, move, context) => withRota(season, agreeDate(season, move, context.now), context),
  DropDateProposal: (season, { fixture }) => dropProposal(season, fixture),
};

/** The rota is mended here, while it is still known which fixtures were moved. */
function withRota(
  season: Season,
  decision: Decision<SeasonEvent>,
  context: RotaContext,
): Decision<SeasonEvent> {
  if (!decision.ok) return decision;
  const { events } = decision;
  const moved = events.flatMap((event) => (event.type === 'FixtureRescheduled' ? event.fixture : []));
  return accept(...events, ...planAround(fold(advance, season, events), context, moved));
}
