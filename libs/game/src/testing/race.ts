import { accept, fold, refuse } from '@spellkeeper/decider';
import { decideGame } from '../decide';
import { gameEvolver } from '../game';
import { createGame } from '../lobby';
import { hostEvents } from '../schema';

/** The host knows no game, so its tests play a small one: throw in turn, four times, with a pause on request. */
const race = {
  name: 'race',
  version: 1,
  seats: { fewest: 2, most: 3 },
  initial: ({ sides }) => ({ scores: sides.map(() => 0), throws: 0, asked: null, level: false }),
  decide(state, command, { chance }) {
    const seat = state.throws % state.scores.length;
    if (command.type === 'Begin') return accept();
    if (command.type === 'Proceed') return accept({ type: 'Settled' });
    if (command.type === 'RunOutOfTime')
      return accept(state.asked ? { type: 'Asked', seats: null } : { type: 'Threw', seat, pips: 0 });
    if (command.move.type === 'Ask') return accept({ type: 'Asked', seats: command.move.seats });
    if (command.move.type === 'Annul') return accept({ type: 'Annulled' });
    if (command.move.type === 'Appeal') return accept({ type: 'Appealed' });
    if (command.by !== seat) return refuse('not-your-turn', 'It is not your turn.');
    return accept({ type: 'Threw', seat, pips: 1 + chance.below(`throw-${state.throws}`, 1_000_000) });
  },
  evolve(state, event) {
    if (event.type === 'Asked') return { ...state, asked: event.seats };
    if (event.type === 'Annulled') return { ...state, scores: state.scores.map(() => 0) };
    if (event.type !== 'Threw') return { ...state, level: event.type === 'Appealed' };
    return {
      ...state,
      throws: state.throws + 1,
      scores: state.scores.with(event.seat, state.scores[event.seat] + event.pips),
    };
  },
  step: (state) => state.throws,
  turn(state) {
    if (state.throws === 4) return null;
    if (state.level) return { kind: 'house', name: 'appeal', seats: [] };
    if (state.asked) return { kind: 'decision', name: 'question', seats: state.asked };
    return { kind: 'play', name: `throw-${state.throws}`, seats: [state.throws % state.scores.length] };
  },
  scores: (state) => state.scores,
  result: ({ scores }) => ({
    winners: [scores.indexOf(Math.max(...scores))],
    sides: scores.map((score) => ({
      score,
      rank: 1 + scores.filter((other) => other > score).length,
      left: false,
    })),
  }),
  feats: { records: [], of: () => [] },
  view: (state) => state,
  mayRead: () => true,
};

export const evolve = gameEvolver([race]);
export const valueOf = (player) => player.repeat(16);

/** A game of `race` to send commands to, with a clock that the test moves. */
export function table({ players = ['ann', 'bob'], clock = null, seed = 'seed' } = {}) {
  const self = {
    game: null,
    events: [],
    now: 0,
    outages: [],
    get turn() {
      return self.game.summary.turn;
    },
    send: (command) => apply(decideGame(self.game, command, context())),
    join: (player, value = valueOf(player)) => self.send({ type: 'JoinGame', player, value }),
    move: (by, move = { type: 'Throw' }, step = self.game.play.throws) =>
      self.send({ type: 'MakeMove', by, step, move }),
    started() {
      for (const player of players) self.join(player);
      return self;
    },
  };
  const context = () => ({ now: self.now, seed, wordLists: {}, outages: self.outages });
  /** The types of the events, or the refusal's code. */
  function apply(decision) {
    if (!decision.ok) return decision.refusal.code;
    for (const { type, ...body } of decision.events) hostEvents[type]?.schema.parse(body);
    self.events.push(...decision.events);
    self.game = fold(evolve, self.game, decision.events);
    return decision.events.map(({ type }) => type);
  }
  const seats = players.map((player, side) => ({ side, player, bot: player === 'bot' }));
  const plan = { options: {}, wordLists: {}, clock, seats, creator: null, board: null, sample: false };
  self.created = apply(createGame(race, plan, context()));
  return self;
}
