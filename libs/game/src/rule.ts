import { accept, fold, refuse, valid, type Checked, type Decision } from '@spellkeeper/decider';
import { canonicalJson } from '@spellkeeper/digest';
import { restoreClock } from './clock';
import type { GameContext } from './commands';
import { decreesInForce, placingsUnder, rulingsInForce, subjectOf } from './decrees';
import type { Decree, PartDecree, Ruling } from './decrees';
import type { GameEvent } from './events';
import { evolveGame, type Game } from './game';
import { outcomeOf } from './outcome';
import { isVoid, partsOf, sidesStillIn } from './parts';
import { ending, whatFollows } from './play';
import { isTyped } from './table/table';

const MOST_POINTS_ADJUSTED = 9999;
const MOST_RULINGS = 1000;

/** Records a ruling and what it does. Nothing here can draw, so it is as safe after the end as before. */
export function rule(before: Game, asked: Ruling, context: GameContext): Decision<GameEvent> {
  const { status, rulings } = before.summary;
  if (status === 'waiting')
    return refuse('game-not-started', 'This game has not started, so there is nothing to rule on.');
  if (rulings.some(({ id }) => id === asked.id))
    return refuse('ruling-repeated', 'That ruling has already been made.');
  if (rulings.length >= MOST_RULINGS)
    return refuse('too-many-rulings', `A game takes at most ${MOST_RULINGS} rulings.`);
  const decree = checkDecree(before, asked.decree, context);
  if (!decree.ok) return decree;

  const events: GameEvent[] = [];
  let game = before;
  function add(...more: readonly (GameEvent | null)[]): void {
    const happened = more.filter((event) => event !== null);
    events.push(...happened);
    game = fold(evolveGame, game, happened);
  }

  add(restoreClock(before.summary, context.outages, context.now));
  add({ type: 'RulingMade', id: asked.id, reason: asked.reason, decree: decree.value });
  const subject = subjectOf(decree.value, rulings);
  if ('part' in subject) {
    const standing = decreesOn(game, subject.part);
    add(...game.rules.rulings.revise(game.play, subject.part, standing, context.wordLists));
  }
  if (status === 'finished') {
    add(revisedResult(game));
  } else if (cannotGoOn(game)) {
    add(...game.rules.rulings.stop(game.play));
    add(ending(game, game.play, context));
  } else {
    add(whatFollows(game, game.play, context));
  }
  return accept(...events);
}

function decreesOn({ summary }: Game, part: string): PartDecree[] {
  return decreesInForce(summary.rulings).flatMap((decree) =>
    'part' in decree && decree.part === part ? decree : [],
  );
}

function cannotGoOn(game: Game): boolean {
  if (isVoid(game.summary)) return true;
  const { forfeited } = placingsUnder(game.summary.rulings);
  const left = game.rules.rulings.sidesOut(game.play);
  return forfeited.length > 0 && sidesStillIn(game).filter((side) => !left.includes(side)).length < 2;
}

function revisedResult(game: Game): GameEvent | null {
  const { result, scores } = game.summary;
  const outcome = outcomeOf(game, game.play);
  return canonicalJson(outcome) === canonicalJson({ ...result, scores })
    ? null
    : { type: 'ResultRevised', ...outcome };
}

/** Gives the decree as it is recorded. */
function checkDecree(game: Game, decree: Decree, context: GameContext): Checked<Decree> {
  const { summary, rules, play } = game;
  switch (decree.kind) {
    case 'reverse': {
      const isIt = ({ id }: Ruling): boolean => id === decree.ruling;
      if (!summary.rulings.some(isIt)) return refuse('no-such-ruling', 'This game has had no such ruling.');
      return rulingsInForce(summary.rulings).some(isIt)
        ? valid(decree)
        : refuse('already-reversed', 'That ruling has already been reversed.');
    }
    case 'void-game':
      return isVoid(summary) ? refuse('already-void', 'This game is void already.') : valid(decree);
    case 'award-forfeit':
      return sidesStillIn(game).includes(decree.side)
        ? valid(decree)
        : refuse('side-not-in', 'That side is not in this game, or has already been placed last.');
    case 'overturn-loss':
      if (!rules.rulings.sidesOut(play).includes(decree.side))
        return refuse('no-loss', 'That side neither resigned nor lost on time.');
      return placingsUnder(summary.rulings).reinstated.includes(decree.side)
        ? refuse('already-overturned', 'That loss has already been overturned.')
        : valid(decree);
    default:
      return checkPartDecree(game, decree, context);
  }
}

function checkPartDecree(game: Game, decree: PartDecree, { wordLists }: GameContext): Checked<Decree> {
  const { rulings } = game.rules;
  const noun = rulings.partNoun;
  const part = partsOf(game).find(({ id }) => id === decree.part);
  if (!part) return refuse('no-such-part', `This game has no such ${noun}.`);
  if ((decree.kind === 'correct-die' || decree.kind === 'correct-layout') && !isTyped(game.summary)) {
    return refuse(
      'dice-were-drawn',
      'The server drew this game’s dice and took its moves, so nothing was typed in that could be corrected.',
    );
  }
  if (part.voided)
    return refuse('already-void', `That ${noun} is void. Reverse that ruling before making another on it.`);
  const offer = part.offers.find(({ kind }) => kind === decree.kind);
  if (!offer && !part.finished)
    return refuse('part-unfinished', `That ${noun} is still being played. Rule on it once it has ended.`);
  if (!offer) return refuse('not-offered', `That kind of ruling cannot be made on this ${noun}.`);
  if (decree.kind === 'adjust-points' && offer.kind === 'adjust-points') {
    const { seat, points } = decree;
    if (!offer.seats.includes(seat)) return refuse('not-in-part', `That player did not play this ${noun}.`);
    if (!Number.isInteger(points) || points === 0 || Math.abs(points) > MOST_POINTS_ADJUSTED)
      return refuse(
        'bad-points',
        `Add or take away a whole number of points, from 1 to ${MOST_POINTS_ADJUSTED}.`,
      );
  }
  return rulings.check?.(game.play, decree, decreesOn(game, part.id), wordLists) ?? valid(decree);
}
