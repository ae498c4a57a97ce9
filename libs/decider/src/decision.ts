/** Why a command was not carried out: a stable code for programs and a sentence for the player. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
}

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

export interface Accepted<Event> {
  readonly ok: true;
  readonly events: readonly Event[];
}

export type Decision<Event> = Accepted<Event> | Refused;

/** A value that passed its checks, or the refusal that says why it did not. */
export type Checked<Value> = { readonly ok: true; readonly value: Value } | Refused;

/** With no events, the command is fine but has nothing left to do. */
export function accept<const Events extends readonly unknown[]>(...events: Events): Accepted<Events[number]> {
  return { ok: true, events };
}

export function refuse(code: string, message: string): Refused {
  return { ok: false, refusal: { code, message } };
}

export function valid<Value>(value: Value): Checked<Value> {
  return { ok: true, value };
}
