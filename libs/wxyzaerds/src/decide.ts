import type { Chance } from '@spellkeeper/chance';
import { accept, at, fold, refuse, type Decision } from '@spellkeeper/decider';
import type { Mover, RulesCommand, RulesContext } from '@spellkeeper/game';
import { answerClaim, lapseClaim, makeClaim, settleClaim, withdrawClaim } from './claims';
import { tallyBonus } from './cobra';
import { evolve, rollOf } from './evolve';
import type { Claim, Layout, TypedHand, WxyzaerdsMove } from './moves';
import { rerollCobra, rerollLetters, rollDice, rollForProvidence } from './rolling';
import type { WxyzaerdsEvent } from './schema';
import { scoreHand } from './score-hand';
import { isPlaying, leaders } from './standing';
import type { Hand, Roll, WxyzaerdsState } from './state';
import { handIn, submissionOf } from './submitting';
import { openClaim } from './turn';
import { nameStarter, typedRoll } from './typed-hand';

type State = WxyzaerdsState;
type Decided = Decision<WxyzaerdsEvent>;

export const TIME_OUTS_TO_FORFEIT = 3;
export const MOST_PLAY_OFF_HANDS = 10;

const PLAY_OFF_DUE = refuse('play-off-due', 'The game is level, and its play-off is about to be called.');

function countTallies({ phase, players }: State): WxyzaerdsEvent[] {
  if (phase !== 'counting') return [];
  return [{ type: 'TalliesCounted', bonuses: players.map(({ tally }) => tallyBonus(tally)) }];
}

/** Adds what follows from a decision by itself: a claim that is now settled, and the count that ends the hands. */
function followThrough(state: State, decision: Decided, chance: Chance): Decided {
  if (!decision.ok) return decision;
  const decided = fold(evolve, state, decision.events);
  const settling = settleClaim(decided, chance);
  return accept(...decision.events, ...settling, ...countTallies(fold(evolve, decided, settling)));
}

function submit(
  state: State,
  hand: Hand,
  roll: Roll,
  { layout, claim }: { readonly layout: Layout; readonly claim: Claim | null },
  context: RulesContext,
): Decided {
  const { chance, wordLists } = context;
  if (claim) return followThrough(state, makeClaim(state, hand, roll, { layout, claim }, context), chance);
  const score = scoreHand(state, roll, layout, wordLists);
  if (!score.ok) return refuse(score.refusal.code, score.refusal.message);
  const submitted = accept(...handIn(state, hand, submissionOf(score.value), chance));
  return hand.number === state.options.hands ? followThrough(state, submitted, chance) : submitted;
}

/** A roll and its layout in one move. */
function typeHand(state: State, hand: Hand, move: TypedHand, context: RulesContext): Decided {
  const rolled = typedRoll(state, hand, move);
  if (!rolled.ok) return rolled;
  const roll = rollOf(state, rolled.value);
  const submitted = submit(evolve(state, rolled.value), { ...hand, roll }, roll, move, context);
  return submitted.ok ? accept(rolled.value, ...submitted.events) : submitted;
}

function play(state: State, by: Mover, move: WxyzaerdsMove, context: RulesContext): Decided {
  const { chance } = context;
  if (move.type === 'NameStarter') return nameStarter(state, move.seat);
  if (move.type === 'AnswerClaim')
    return followThrough(state, answerClaim(state, by, move.accept, chance), chance);
  if (move.type === 'WithdrawClaim') return withdrawClaim(state, by);

  const { hand } = state;
  if (!hand) return PLAY_OFF_DUE;
  if (by !== hand.seat) return refuse('not-your-turn', 'It is another player’s hand.');
  if (openClaim(hand))
    return refuse('claim-open', 'Your claim is waiting for an answer. Wait, or withdraw it.');

  if (move.type === 'TypeHand') return typeHand(state, hand, move, context);
  if (state.typed)
    return refuse('dice-are-real', 'This game’s dice are thrown at a table, and each hand is typed in.');

  const { roll } = hand;
  if (move.type === 'Roll')
    return roll
      ? refuse('already-rolled', 'You have rolled for this hand.')
      : accept(rollDice(state, hand, chance));
  if (!roll) return refuse('not-rolled', 'Roll the dice first.');

  switch (move.type) {
    case 'RerollCobra':
      return rerollCobra(hand, roll, chance);
    case 'RerollLetters':
      return rerollLetters(state, hand, roll, move.dice, chance);
    case 'SubmitHand':
      return submit(state, hand, roll, move, context);
    default:
      return refuse('unknown-move', 'That is not a move in Wxyzaerds.');
  }
}

function resign(state: State, seat: number): Decided {
  if (!isPlaying(state, seat)) return refuse('not-playing', 'You have no more to play in this game.');
  return accept({ type: 'PlayerResigned', seat });
}

function runOutOfTime(state: State, chance: Chance): Decided {
  const { hand } = state;
  if (!hand) return PLAY_OFF_DUE;
  const claim = openClaim(hand);
  if (claim) return lapseClaim(hand, claim);

  const { seat } = hand;
  // The hand keeps its Cobra face, so one that was never rolled is rolled now.
  const events = hand.roll ? [] : [rollDice(state, hand, chance)];
  events.push({ type: 'HandTimedOut', seat });
  if (at(state.players, seat).timeOutsInARow + 1 >= TIME_OUTS_TO_FORFEIT)
    events.push({ type: 'PlayerForfeited', seat });
  return accept(...events);
}

function breakTie(state: State, chance: Chance): Decided {
  if (state.phase !== 'level') return refuse('not-level', 'No play-off is due.');
  const sides = leaders(state);
  const played = state.playOff?.number ?? 0;
  if (played < MOST_PLAY_OFF_HANDS) return accept({ type: 'PlayOffCalled', number: played + 1, sides });
  return accept({ type: 'LotsDrawn', sides, winner: chance.pick('lots', sides) });
}

export function decide(state: State, command: RulesCommand<WxyzaerdsMove>, context: RulesContext): Decided {
  const { chance } = context;
  if (state.phase === 'over') return refuse('game-over', 'The game is over.');
  if (state.phase === 'waiting') {
    if (command.type !== 'Begin') return refuse('not-begun', 'The game has not begun.');
    if (state.typed) return accept({ type: 'ProvidenceRolled', rolls: [], starter: 0 });
    return accept(rollForProvidence(state.players.length, chance));
  }
  switch (command.type) {
    case 'Begin':
      return refuse('already-begun', 'The game has already begun.');
    case 'Move':
      return play(state, command.by, command.move, context);
    case 'Resign':
      return followThrough(state, resign(state, command.seat), chance);
    case 'RunOutOfTime':
      return followThrough(state, runOutOfTime(state, chance), chance);
    case 'Proceed':
      return breakTie(state, chance);
  }
}
