import { at, changed } from '@spellkeeper/decider';
import { rolledDie } from './options';
import { takeRescoring } from './rulings/sheet';
import type { WxyzaerdsEvent } from './schema';
import { enoughRemain, isPlaying, settle } from './standing';
import type { Hand, HandClaim, Player, Roll, SheetEntry, Submission, WxyzaerdsState } from './state';
import { nextHand } from './turn';
import { typedDice } from './typed-dice';

type State = WxyzaerdsState;

const NOTHING_LAID: Submission = { layout: '', dice: [], formations: [], cobraBonus: 0, points: 0 };

/** Only a damaged history has an event without the hand, roll or claim that it belongs to. */
function present<Part>(part: Part | null | undefined, name: string): Part {
  if (part === null || part === undefined) throw new Error(`This event needs a ${name}, and there is none.`);
  return part;
}

export function rollOf(
  { options, pool }: State,
  { faces, cobra, valueDice, typed }: Extract<WxyzaerdsEvent, { type: 'DiceRolled' }>,
): Roll {
  const dice = typed
    ? typedDice(options, faces, { valueDice, key: typed.key })
    : pool.map((die, place) => rolledDie(options, die, faces.charAt(place), valueDice));
  return { dice, cobra, valueDice, cobraRerolled: false, rerolled: [], typed };
}

function withRoll(state: State, roll: Roll): State {
  return changed(state, { step: state.step + 1, hand: changed(present(state.hand, 'hand'), { roll }) });
}

function withClaim(state: State, claim: HandClaim): State {
  return { ...state, hand: { ...present(state.hand, 'hand'), claim } };
}

function closeClaim(state: State, status: HandClaim['status']): State {
  return { ...withClaim(state, { ...present(state.hand?.claim, 'claim'), status }), step: state.step + 1 };
}

function moveOnTo(state: State, hand: Hand | null): State {
  const moved = changed(state, { step: state.step + 1, hand, phase: hand ? 'playing' : 'counting' });
  return !hand && state.playOff ? settle(moved) : moved;
}

function finishHand(state: State, submission: Submission, timedOut: boolean): State {
  const hand = present(state.hand, 'hand');
  const { seat, number, playOff, claim } = hand;
  const { layout, dice, formations, cobraBonus, points } = submission;
  const roll = present(hand.roll, 'roll');
  const entry: SheetEntry = {
    seat,
    number,
    playOff,
    roll,
    claim,
    layout,
    dice,
    formations,
    cobraBonus,
    points,
    timedOut,
    ruled: null,
  };

  const before = at(state.players, seat);
  const player = changed(before, {
    points: playOff ? before.points : before.points + points,
    tally: playOff ? before.tally : { ...before.tally, [roll.cobra]: before.tally[roll.cobra] + 1 },
    timeOutsInARow: timedOut ? before.timeOutsInARow + 1 : 0,
  });
  const recorded = changed(state, {
    players: state.players.with(seat, player),
    sheet: state.sheet.concat(entry),
  });
  return moveOnTo(recorded, nextHand(recorded, hand));
}

function leave(state: State, seat: number, left: Player['left']): State {
  const player = { ...at(state.players, seat), left };
  const rest = {
    ...state,
    players: state.players.with(seat, player),
    sidesOut: [...state.sidesOut, player.side],
  };
  if (!rest.hand) return rest.phase === 'counting' ? rest : settle(rest);
  if (!enoughRemain(rest)) return moveOnTo(rest, null);
  return isPlaying(rest, rest.hand.seat) ? rest : moveOnTo(rest, nextHand(rest, rest.hand));
}

export function evolve(state: State, event: WxyzaerdsEvent): State {
  switch (event.type) {
    case 'ProvidenceRolled': {
      const begun = { ...state, openingRolls: event.rolls, starter: event.starter };
      return moveOnTo(begun, nextHand(begun, null));
    }
    case 'DiceRolled':
      return withRoll(state, rollOf(state, event));
    case 'CobraRerolled':
      return withRoll(state, {
        ...present(state.hand?.roll, 'roll'),
        cobra: event.cobra,
        cobraRerolled: true,
      });
    case 'LettersRerolled': {
      const roll = present(state.hand?.roll, 'roll');
      const dice = roll.dice.map((lying) => {
        const place = event.dice.indexOf(lying.die);
        return place < 0
          ? lying
          : rolledDie(state.options, lying.die, event.faces.charAt(place), roll.valueDice);
      });
      return withRoll(state, changed(roll, { dice, rerolled: event.dice }));
    }
    case 'HandSubmitted':
      return finishHand(state, event, false);
    case 'HandTimedOut':
      return finishHand(state, NOTHING_LAID, true);
    case 'DieAdded':
      return { ...state, pool: [...state.pool, event.die] };
    case 'WordClaimed': {
      const { type, seat, word, as, ...submission } = event;
      const claim: HandClaim = { word, as, submission, acceptedBy: [], rejectedBy: null, status: 'open' };
      return { ...withClaim(state, claim), step: state.step + 1 };
    }
    case 'ClaimAnswered': {
      // The step stays as it is, so that opponents who answer at once do not make each other stale.
      if (event.by === 'moderator') return state;
      const claim = present(state.hand?.claim, 'claim');
      const answer = event.accept
        ? { acceptedBy: [...claim.acceptedBy, event.by] }
        : { rejectedBy: event.by };
      return withClaim(state, { ...claim, ...answer });
    }
    case 'ClaimAccepted': {
      const others = state.acceptedWords.filter(({ word }) => word !== event.word);
      return {
        ...closeClaim(state, 'accepted'),
        acceptedWords: [...others, { word: event.word, as: event.as }],
      };
    }
    case 'ClaimTurnedDown':
      return closeClaim(state, 'turned-down');
    case 'ClaimLapsed':
      return closeClaim(state, 'lapsed');
    case 'ClaimWithdrawn':
      return closeClaim(state, 'withdrawn');
    case 'PlayerResigned':
      return leave(state, event.seat, 'resigned');
    case 'PlayerForfeited':
      return leave(state, event.seat, 'forfeited');
    case 'TalliesCounted': {
      const players = state.players.map((player, seat) => ({
        ...player,
        tallyBonus: at(event.bonuses, seat),
      }));
      return settle({ ...state, players });
    }
    case 'PlayOffCalled': {
      const playOff = { number: event.number, sides: event.sides, lot: null };
      const called: State = { ...state, phase: 'playing', playOff };
      return moveOnTo(called, nextHand(called, null));
    }
    case 'LotsDrawn':
      return settle({ ...state, playOff: { ...present(state.playOff, 'play-off'), lot: event.winner } });
    case 'HandRescored':
      return takeRescoring(state, event);
    case 'HandsStopped':
      return { ...state, step: state.step + 1, hand: null, phase: 'over' };
  }
}
