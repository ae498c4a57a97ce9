import { fold, type Decider } from '../decider';

/** Given/when/then tests for a set of rules: `const given = specification(rules, context)`. */
export function specification<State, Command, Event, Context>(
  decider: Decider<State, Command, Event, Context>,
  usualContext?: Context,
) {
  return (...history: (Event | readonly Event[])[]) => {
    const state = fold(decider.evolve, decider.initial, history.flat() as Event[]);
    return {
      state,
      when(command: Command, context = usualContext as Context) {
        const decision = decider.decide(state, command, context);
        const acceptedEvents = () => {
          if (!decision.ok)
            throw new Error(`Refused (${decision.refusal.code}): ${decision.refusal.message}`);
          return decision.events;
        };
        return {
          /** Exactly these events, in order, each matched on the fields given. */
          thenEvents(...expected: object[]) {
            expect(acceptedEvents()).toMatchObject(expected);
          },
          thenState(check: (state: State) => void) {
            check(fold(decider.evolve, state, acceptedEvents()));
          },
          thenRefused(code: string, message: string | RegExp = '') {
            expect(decision).toMatchObject({
              ok: false,
              refusal: { code, message: expect.stringMatching(message) },
            });
          },
        };
      },
    };
  };
}
