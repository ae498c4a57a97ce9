import { seedAfter } from '@spellkeeper/chance';
import { at, fold, type Decision } from '@spellkeeper/decider';
import type { EventCatalogue } from '@spellkeeper/decider/schema';
import { decideGame, gameEvolver, isHostEvent } from '@spellkeeper/game';
import type { Game, GameEvent, ListsAtHand } from '@spellkeeper/game';
import { hostEvents } from '@spellkeeper/game/schema';
import type { ChainedEvent } from './chain';
import { commandBehind, outagesBehind } from './commands';
import { createAgain } from './creation';
import { difference } from './difference';
import { faultAt, inWords, shortened, type Fault } from './fault';
import type { FormerIds } from './game-record';
import { readChained } from './read-event';
import type { Rulebook } from './rulebooks';
import { barToSender, playerBehind, SERVERS_OWN } from './senders';

/** What a replay had to take the record's word for. */
export interface Trust {
  /** By the name of each missing list. */
  readonly entries: Map<string, Set<string>>;
  downtimeMs: number;
  officialActs: number;
  changedIds: boolean;
}

/** The events of each command, in order. */
export function byCommand(events: readonly ChainedEvent[]): ChainedEvent[][] {
  const commands: ChainedEvent[][] = [];
  for (const event of events) {
    const last = commands.at(-1);
    if (last?.[0]?.commandId === event.commandId && last[0].sender === event.sender) last.push(event);
    else commands.push([event]);
  }
  return commands;
}

/** Plays a game again, a command at a time, through the rules that the server ran. */
export class Replay {
  game: Game | null = null;
  readonly trust: Trust = { entries: new Map(), downtimeMs: 0, officialActs: 0, changedIds: false };
  private readonly catalogue: EventCatalogue;
  private readonly commandsSeen = new Set<string>();

  constructor(
    private readonly rulebook: Rulebook,
    private readonly revealed: string,
    private readonly lists: ListsAtHand,
    private readonly formerIds: FormerIds,
  ) {
    this.catalogue = { ...hostEvents, ...rulebook.events };
  }

  /** Decides one command afresh. Gives the first of its events that is not what the rules give. */
  play(stored: readonly ChainedEvent[]): Fault | null {
    const first = at(stored, 0);
    const key = JSON.stringify([first.sender, first.commandId]);
    if (this.commandsSeen.has(key))
      return faultAt(first, 'against-the-rules', 'comes from a command that had been carried out already.');
    this.commandsSeen.add(key);

    const events: GameEvent[] = [];
    for (const event of stored) {
      const read = readChained(this.catalogue, event);
      if (!read.ok) return read.fault;
      if (event.at !== first.at || event.commandName !== first.commandName)
        return faultAt(
          event,
          'against-the-rules',
          'differs in its time or command from the event that it came with.',
        );
      events.push(read.value);
    }
    // One command can make several rulings, as when an appeal reverses one and makes another.
    const rulings = [...events.keys()].filter((place) => events[place]?.type === 'RulingMade');
    const starts = [0, ...rulings.slice(1)];
    for (const [place, from] of starts.entries()) {
      const fault = this.playDecision(
        stored.slice(from, starts[place + 1]),
        events.slice(from, starts[place + 1]),
      );
      if (fault) return fault;
    }
    return null;
  }

  private playDecision(stored: readonly ChainedEvent[], events: readonly GameEvent[]): Fault | null {
    // Downtime is given back ahead of whatever the sender asked for.
    const cause = stored.find(({ type }) => type !== 'ClockRestored') ?? at(stored, 0);
    try {
      const decision = this.decide(cause, events);
      if ('code' in decision) return decision;
      if (!decision.ok)
        return faultAt(cause, 'against-the-rules', `would have been refused: “${decision.refusal.message}”`);
      const fault = compare(stored, events, decision.events);
      if (!fault)
        this.game = fold<Game | null, GameEvent>(
          gameEvolver([this.rulebook.rules]),
          this.game,
          decision.events,
        );
      return fault;
    } catch (error) {
      // The rules trust their own history, and throw at one that they could never have made.
      const why = error instanceof Error ? shortened(error.message) : '';
      return faultAt(cause, 'against-the-rules', `cannot be played. ${why}`);
    }
  }

  private decide(cause: ChainedEvent, events: readonly GameEvent[]): Decision<GameEvent> | Fault {
    const { game, trust } = this;
    const seed = seedAfter(this.revealed, game?.summary.seedRenewals ?? 0);
    const { sender, commandName, at: now } = cause;
    // No game reads a list as it begins.
    if (!game)
      return createAgain(this.rulebook, at(events, 0), sender, { now, seed, wordLists: {}, outages: [] });

    const own = events.filter((event) => !isHostEvent(event));
    const { sent, wordLists, onTrust } = game.rules.recover(game.play, own, this.lists);
    const command = commandBehind(game, commandName, events, sent);
    if (!command)
      return faultAt(cause, 'against-the-rules', 'is not something that any command could cause here.');
    const formerly = Object.hasOwn(this.formerIds, sender) ? (this.formerIds[sender] ?? []) : [];
    const bar = barToSender(game.summary, command, commandName, { id: sender, formerly });
    if (bar) return faultAt(cause, 'wrong-sender', bar);

    const outages = outagesBehind(game, events);
    const player = playerBehind(game.summary, command);
    for (const { list, entry } of onTrust)
      trust.entries.set(list, (trust.entries.get(list) ?? new Set<string>()).add(entry));
    for (const event of events.filter(isHostEvent))
      if (event.type === 'ClockRestored') trust.downtimeMs += event.ms;
    if (player === undefined && ![...SERVERS_OWN, 'ConfirmSheet'].includes(command.type))
      trust.officialActs++;
    if (player !== undefined && player !== sender) trust.changedIds = true;
    return decideGame(game, command, { now, seed, wordLists, outages });
  }
}

function compare(
  stored: readonly ChainedEvent[],
  recorded: readonly GameEvent[],
  expected: readonly GameEvent[],
): Fault | null {
  for (const [place, event] of stored.entries()) {
    const due = expected[place];
    if (due?.type !== event.type) {
      const instead = due ? `“${inWords(due.type)}”` : 'nothing';
      return faultAt(
        event,
        'against-the-rules',
        `should not be there: the rules give ${instead} in its place.`,
      );
    }
    const found = difference(recorded[place], due);
    if (found) {
      const predicate = `has ${found.recorded} for ${found.field}, but the seed and the rules give ${found.expected}.`;
      return faultAt(event, 'against-the-rules', predicate);
    }
  }
  const missing = expected[stored.length];
  if (!missing) return null;
  const version = at(stored, 0).version + stored.length;
  return faultAt(
    { version },
    'against-the-rules',
    `should be “${inWords(missing.type)}”, which has been left out.`,
  );
}
