import assert from 'node:assert/strict';
import { fold } from '@spellkeeper/decider';
import { rulingsInForce } from '../decrees';
import { gameEvolver } from '../game';
import { gameOffers, partsOf } from '../parts';

/** Some decree that the game offers, or the reversal of a ruling. `below` gives a random number under its argument. */
function anyDecree(game, below, wholeGame) {
  const pick = (items) => items[below(items.length)];
  const standing = rulingsInForce(game.summary.rulings);
  if (standing.length > 0 && below(3) === 0) return { kind: 'reverse', ruling: pick(standing).id };
  const parts = partsOf(game).filter(({ offers }) => offers.length > 0);
  const part = wholeGame || parts.length === 0 ? null : pick(parts);
  const offers = part?.offers ?? (wholeGame ? gameOffers(game) : []);
  if (offers.length === 0) return null;
  const kind = pick([...new Set(offers.map((offer) => offer.kind))]);
  const offer = pick(offers.filter((offered) => offered.kind === kind));
  const details = {
    'declare-word': () => ({ word: offer.word, as: pick(offer.as) }),
    'adjust-points': () => ({ seat: pick(offer.seats), points: pick([-9, -1, 1, 2, 9]) }),
    'correct-die': () => ({ die: offer.die, face: pick(offer.faces) }),
    'correct-layout': () => ({ layout: '' }),
    'overturn-loss': () => ({ side: pick(offer.sides) }),
    'award-forfeit': () => ({ side: pick(offer.sides) }),
  };
  if (kind === 'correct-layout' && offer.layout === '') return null;
  return { kind, ...(part && { part: part.id }), ...details[kind]?.() };
}

/** Everything that a ruling can change. */
function standing({ game }) {
  return { scores: game.summary.scores, result: game.summary.result, parts: partsOf(game) };
}

function expectAccepted(answer, what) {
  assert(Array.isArray(answer), `${JSON.stringify(what)} was offered, but refused as ${answer}.`);
  return answer;
}

function ruleInPlay(table, decree) {
  const { rules, play } = table.game;
  const { turn } = table.summary;
  const types = expectAccepted(table.rule(decree), decree);
  if (table.summary.turn?.name !== turn.name) return types;
  assert.equal(rules.step(table.game.play), rules.step(play));
  assert.equal(table.summary.turn.deadline, turn.deadline);
  assert.deepEqual(table.summary.scores, rules.scores(table.game.play));
  return types;
}

/** Makes some rulings on a finished game, and reverses them in any order. */
function ruleAndReverse(table, below) {
  const before = standing(table);
  const { play } = table.game;
  const made = [];
  const types = [];
  for (let count = 1 + below(5); count > 0; count--) {
    const decree = anyDecree(table.game, below, below(4) === 0);
    // Reversing a reversal of one of these would bring it back.
    if (!decree || (decree.kind === 'reverse' && made.includes(decree.ruling))) continue;
    types.push(...expectAccepted(table.rule(decree), decree));
    made.push(table.summary.rulings.at(-1).id);
    assert.equal(table.game.rules.turn(table.game.play), null);
  }
  while (made.length > 0)
    types.push(...expectAccepted(table.reverse(made.splice(below(made.length), 1)), 'A reversal'));
  assert.deepEqual(standing(table), before);
  assert.deepEqual(table.game.play, play);
  return types;
}

/**
 * Plays a hosted game to its end with rulings along the way, then rules on it again, checking what every game
 * promises. Gives the types of the events that the rulings made.
 */
export function playWithRulings(table, nextCommand, below) {
  const types = [];
  for (let commands = 0; table.summary.status === 'playing'; commands++) {
    assert(commands < 50_000, 'The game does not end.');
    const decree =
      below(12) === 0 && table.summary.rulings.length < 12 && anyDecree(table.game, below, below(15) === 0);
    if (decree) types.push(...ruleInPlay(table, decree));
    else expectAccepted(table.play(nextCommand(table.game.play)), 'A move');
  }
  types.push(...ruleAndReverse(table, below));

  const { rules, play, summary } = table.game;
  if (!summary.result.voided)
    assert.deepEqual(summary.result, { ...rules.result(play), voided: false, feats: rules.feats.of(play) });
  assert(table.events.every((event) => rules.mayRead(play, event, null)));
  assert.deepEqual(fold(gameEvolver([rules]), null, JSON.parse(JSON.stringify(table.events))), table.game);

  const asPlayed = rules.rulings.scoresAsPlayed(play);
  for (const { id, decree } of rulingsInForce(summary.rulings))
    if (decree.kind !== 'reverse') table.reverse(id);
  assert.deepEqual(table.summary.scores, asPlayed);
  return types;
}
