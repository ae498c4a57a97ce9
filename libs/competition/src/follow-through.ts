import { fold } from '@spellkeeper/decider';

/** Something that happens by itself. It gives no events while it is not due, nor once it is done. */
export type FollowUp<State, Event, Context> = (state: State, context: Context) => readonly Event[];

/** Does whatever is due, the earlier in the list first, until nothing is. So asking twice, or late, does no harm. */
export function followThrough<State, Event, Context>(
  followUps: readonly FollowUp<State, Event, Context>[],
  evolve: (state: State, event: Event) => State,
  state: State,
  context: Context,
): Event[] {
  for (const followUp of followUps) {
    const events = followUp(state, context);
    if (events.length === 0) continue;
    return [...events, ...followThrough(followUps, evolve, fold(evolve, state, events), context)];
  }
  return [];
}
