import type { Season } from '@spellkeeper/competition';
import type { AnyEvent } from '@spellkeeper/ledger';
import type { CommandName } from '../../policy/policy';

/** What putting an act into words may ask for. */
export interface Wording {
  /** As it stands now. */
  readonly season: Season;
  /** Of the event's own stream. */
  readonly id: string;
  name(id: string): Promise<string>;
  /** Such as "Adepts v Mages". With no number, the fixture that the event belongs to. */
  fixture(number?: number): Promise<string>;
}

/** An event that belongs in the log when one of these commands caused it, and how to say it after its sender's name. */
export interface Act<Event> {
  readonly commands: readonly CommandName[];
  /** For an event that a player can cause too. */
  when?(event: Event): boolean;
  say(event: Event, wording: Wording): string | Promise<string>;
  /** A date that it set. */
  date?(event: Event): number | null | undefined;
}

export type Acts<Event extends AnyEvent> = {
  readonly [Type in Event['type']]?: Act<Extract<Event, { type: Type }>>;
};

export function act<Event>(
  commands: CommandName | readonly CommandName[],
  say: Act<Event>['say'],
): Act<Event> {
  return { commands: [commands].flat(), say };
}
