import { fold } from '@spellkeeper/decider';
import { decideGame } from '../decide';
import { gameEvolver } from '../game';
import { createGame } from '../lobby';
import { whatFollows } from '../play';
import { hostEvents } from '../schema';

/**
 * Any game inside its host, to play and to rule on. Given `history`, those events of the rules take the place of the
 * game's own opening.
 */
export function hosted(
  rules,
  { options, sides, wordLists, catalogue, table = null, seed = 'seed', history = null },
) {
  const evolve = gameEvolver([rules]);
  const events = { ...hostEvents, ...catalogue };
  const context = { now: 0, seed, wordLists, outages: [] };
  const self = {
    game: null,
    events: [],
    get summary() {
      return self.game.summary;
    },
    get view() {
      return rules.view(self.game.play, null);
    },
    /** Sends a command that is written as the rules take it or, at a table, as a scorer enters it. */
    play(command) {
      if (table) return send({ type: 'ScoreAtTable', step: self.summary.table.step, entry: command });
      if (command.type === 'Proceed') return send({ type: 'TakeHouseTurn' });
      if (command.type === 'RunOutOfTime') {
        context.now = self.summary.turn.deadline;
        return send({ type: 'CheckClock' });
      }
      return send(
        command.type === 'Move'
          ? { ...command, type: 'MakeMove', step: rules.step(self.game.play) }
          : command,
      );
    },
    send: (command) => send(command),
    /** Rulings have the ids "1", "2" and so on. */
    rule: (decree) =>
      send({ type: 'Rule', ruling: { id: String(self.summary.rulings.length + 1), reason: 'hash', decree } }),
    reverse: (id) => self.rule({ kind: 'reverse', ruling: String(id) }),
  };
  const send = (command) => apply(decideGame(self.game, command, context));

  /** The types of the events, or the refusal's code. */
  function apply(decision) {
    if (!decision.ok) return decision.refusal.code;
    for (const { type, ...body } of decision.events) events[type].schema.parse(body);
    return record(decision.events);
  }

  function record(happened) {
    self.events.push(...happened);
    self.game = fold(evolve, self.game, happened);
    return happened.map(({ type }) => type);
  }

  const seats = sides.map((side, seat) => ({ side, player: `player-${seat}`, bot: !table }));
  const clock = { per: 'hand', seconds: 60 };
  const plan = {
    options,
    wordLists: {},
    clock,
    seats,
    creator: table && 'player-0',
    board: null,
    sample: false,
    table,
  };
  const opening = createGame(rules, plan, context);
  if (history) record([...opening.events.slice(0, 2), ...history]);
  else apply(opening);
  if (table) self.play({ type: 'Start', value: 'a-value-from-the-phone' });
  if (history) record([whatFollows(self.game, self.game.play, context)]);
  return self;
}
