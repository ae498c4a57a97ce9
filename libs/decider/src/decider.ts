import type { Decision } from './decision';

/** A set of rules. `Context` carries whatever is not pure: the time, draws, word lists. */
export interface Decider<State, Command, Event, Context = undefined> {
  readonly initial: State;
  decide(state: State, command: Command, context: Context): Decision<Event>;
  /** Returns a new state, and leaves the old one as it was. */
  evolve(state: State, event: Event): State;
}

export function fold<State, Event>(
  evolve: (state: State, event: Event) => State,
  state: State,
  events: readonly Event[],
): State {
  return events.reduce((folded, event) => evolve(folded, event), state);
}
