import type { WordLists } from '@spellkeeper/game';
import {
  ALPHABET,
  COBRA_WORDS,
  formatLayout,
  PERMANENT_WIZARD_WORDS,
  recognise,
  scoreHand,
  vocabularyOf,
  WILD,
  type ShownDice,
  type Table,
  type Tile,
} from '@spellkeeper/wxyzaerds';

const SIZE = 50;

/** With wilds for the letters that are lacking. */
function canSpell(faces: string, text: string): boolean {
  let left = faces;
  for (const letter of text) {
    const face = left.includes(letter) ? letter : WILD;
    if (!left.includes(face)) return false;
    left = left.replace(face, '');
  }
  return true;
}

/** Every run that the dice can spell. */
function runsOf(table: Table, faces: string, wordLists: WordLists): Set<string> {
  const vocabulary = vocabularyOf(wordLists, table.acceptedWords);
  const rules = { vocabulary, shortestWord: table.options.shortestWord, cobra: null };
  // One pass of a pattern leaves few words to count letters in, so the time goes on the search and not on this.
  const rolled = `[${faces}]*`;
  const wilds = faces.split(WILD).length - 1;
  const likely = new RegExp(`^${rolled}(?:[^${faces}\\n]${rolled}){0,${wilds}}$`, 'gm');
  const texts = Object.values(wordLists).flatMap(({ text }) => text.match(likely) ?? []);
  texts.push(...COBRA_WORDS, ...PERMANENT_WIZARD_WORDS, ...table.acceptedWords.map(({ word }) => word));
  for (let from = 0; from < ALPHABET.length; from++)
    for (let to = from + 1; to <= ALPHABET.length; to++) texts.push(ALPHABET.slice(from, to));
  return new Set(texts.filter((text) => canSpell(faces, text) && recognise(text, rules)));
}

/**
 * Calls `found` with every connected group that the dice can make. A group is grown from its top left die: the first
 * undecided square beside it is left empty or given each die in turn, while every line can still become a run.
 */
function everyGroup(faces: string, runs: Set<string>, found: (tiles: Tile[]) => void): void {
  // A space stands for an empty square, so " WA" can only be the beginning of a run.
  const parts = new Set<string>();
  for (const run of runs) {
    const spaced = ` ${run} `;
    for (let from = 0; from < spaced.length; from++)
      for (let to = from + 1; to <= spaced.length; to++) parts.add(spaced.slice(from, to));
  }
  const origin = SIZE + SIZE / 2;
  const grid = Array.from({ length: SIZE * SIZE }, (_, square): string => (square < origin ? ' ' : ''));
  const queue = [origin];
  const tiles: Tile[] = [];
  const holdsDie = (square: number): boolean => grid[square] !== '' && grid[square] !== ' ';

  function mayBeRun(square: number, step: number): boolean {
    if (!holdsDie(square)) return true;
    let from = square;
    let to = square;
    while (holdsDie(from)) from -= step;
    while (holdsDie(to)) to += step;
    if (to - from === 2 * step) return true;
    let line = '';
    for (let place = from; place <= to; place += step) line += grid[place];
    return parts.has(line);
  }

  function decide(next: number, left: string): void {
    const square = queue[next];
    if (square === undefined) return tiles.length > 1 ? found(tiles) : undefined;
    const steps = [1, SIZE];
    grid[square] = ' ';
    if (steps.every((step) => mayBeRun(square - step, step) && mayBeRun(square + step, step)))
      decide(next + 1, left);

    const beside = [square + 1, square + SIZE, square - 1, square - SIZE];
    const added = beside.filter((other) => grid[other] === '' && !queue.includes(other));
    queue.push(...added);
    for (const face of new Set(left)) {
      for (const letter of face === WILD ? ALPHABET : face) {
        grid[square] = letter;
        if (!parts.has(letter) || !steps.every((step) => mayBeRun(square, step))) continue;
        tiles.push({ row: Math.floor(square / SIZE), column: square % SIZE, letter, wild: face === WILD });
        decide(next + 1, left.replace(face, ''));
        tiles.pop();
      }
    }
    queue.length -= added.length;
    grid[square] = '';
  }

  decide(0, faces);
}

/**
 * The best total by plain exhaustion, sharing nothing with the solver but the rules. The rules score every connected
 * group; the best is kept for each set of dice, with and without the Cobra Word; and those are combined in every way.
 */
export function exhaustiveBest(table: Table, roll: ShownDice, wordLists: WordLists): number {
  const faces = roll.dice.map(({ face }) => face).join('');
  const scoreOf = (layout: string): { total: number; cobraBonus: number } => {
    const score = scoreHand(table, roll, layout, wordLists);
    if (!score.ok) throw new Error(`${layout}: ${score.refusal.message}`);
    return score.value;
  };

  const groups = new Map<string, { layout: string; used: string[]; total: number }>();
  everyGroup(faces, runsOf(table, faces, wordLists), (tiles) => {
    const layout = formatLayout(tiles);
    const { total, cobraBonus } = scoreOf(layout);
    const used = tiles.map(({ letter, wild }) => (wild ? WILD : letter)).sort();
    const key = used.join('') + cobraBonus;
    if (total > (groups.get(key)?.total ?? 0)) groups.set(key, { layout, used, total });
  });

  const choices = [...groups.values()];
  function combine(from: number, left: string, layouts: readonly string[]): number {
    let best = scoreOf(layouts.join('//')).total;
    for (const [index, { layout, used }] of choices.entries()) {
      if (index < from) continue;
      const rest = used.reduce((dice, face) => dice.replace(face, ''), left);
      if (rest.length === left.length - used.length)
        best = Math.max(best, combine(index, rest, [...layouts, layout]));
    }
    return best;
  }
  return combine(0, faces, []);
}
