import { listed } from '@spellkeeper/decider';
import type { Decree, PartDecree, WordStanding } from './decrees';
import type { Game } from './game';

type NameOf = (seat: number) => string;

const STANDINGS: Record<WordStanding, string> = {
  valid: 'a valid word',
  invalid: 'not a valid word',
  wizard: 'a Wizard Word',
  ordinary: 'an ordinary word',
};

/** What a ruling orders, as a sentence. */
export function describeDecree(game: Game, decree: Decree, nameOf: NameOf): string {
  const { seats, rulings } = game.summary;
  const playersOf = (side: number): string =>
    listed([...seats.keys()].filter((seat) => seats[seat]?.side === side).map(nameOf));
  switch (decree.kind) {
    case 'void-game':
      return 'The game is void.';
    case 'overturn-loss':
      return `The loss recorded against ${playersOf(decree.side)} is overturned.`;
    case 'award-forfeit':
      return `The game is forfeited by ${playersOf(decree.side)}.`;
    case 'reverse': {
      const reversed = rulings.find(({ id }) => id === decree.ruling)?.decree;
      if (!reversed) return 'An earlier ruling is reversed.';
      if (reversed.kind === 'reverse') return 'An earlier reversal is itself reversed.';
      return `An earlier ruling is reversed: “${describeDecree(game, reversed, nameOf)}”`;
    }
    default:
      return describePartDecree(game, decree, nameOf);
  }
}

function describePartDecree({ rules, play }: Game, decree: PartDecree, nameOf: NameOf): string {
  const part = rules.rulings.parts(play).find(({ id }) => id === decree.part);
  const name = part?.name.toLowerCase() ?? `that ${rules.rulings.partNoun}`;
  const where = part && part.seat !== null ? `${nameOf(part.seat)}’s ${name}` : name;
  switch (decree.kind) {
    case 'declare-word':
      return `In ${where}, ${decree.word} is ${STANDINGS[decree.as]}.`;
    case 'adjust-points': {
      const points = Math.abs(decree.points);
      const change = `${decree.points > 0 ? 'gains' : 'loses'} ${points} ${points === 1 ? 'point' : 'points'}`;
      return `${nameOf(decree.seat)} ${change} in ${name}.`;
    }
    case 'void-part':
      return part?.seat === null ? `${part.name} is void.` : `${where} is void.`;
    case 'correct-die':
      return `In ${where}, a die is corrected to ${decree.face === '?' ? 'the wild' : decree.face}.`;
    case 'correct-layout':
      return `In ${where}, the layout is corrected to ${decree.layout || 'an empty one'}.`;
  }
}
