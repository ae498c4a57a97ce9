import { COBRA, COBRA_WORD_BONUS, type CobraFace } from './cobra';
import { KEY, KEY_WORD, type DieColour } from './dice';
import { findRuns, nameSquare, refuseLayout } from './grid';
import type { Direction, LayoutChecked, LayoutRefused, Run, Tile } from './grid';
import { ALPHABET } from './letter-values';
import { WORD_KINDS } from './moves';
import type { Vocabulary, WordSource } from './vocabulary';

export const FORMATION_KINDS = [...WORD_KINDS, 'alphabeta', 'invalid'] as const;

export type FormationKind = (typeof FORMATION_KINDS)[number];

const SHORTEST_ALPHABETA = 3;
const LONG_FORMATION = 9;

const MULTIPLIERS = {
  plain: 1,
  'wizard-with-wild': 2,
  key: 4,
  'long-wizard': 3,
  wizard: 2,
  'long-alphabeta': 3,
  wxyz: 2,
};

export type MultiplierRule = keyof typeof MULTIPLIERS;

export interface PlacedDie extends Tile {
  readonly value: number;
  /** Null where the colour is not known, as when a text is scored with no roll. */
  readonly colour: DieColour | null;
}

export type UnplacedDie = Omit<PlacedDie, 'row' | 'column'>;

export interface ScoringRules {
  readonly vocabulary: Vocabulary;
  readonly shortestWord: number;
  readonly cobra: CobraFace | null;
}

export interface ScoredDie extends Tile {
  /** What the die counts in this formation, before the multiplier. */
  readonly points: number;
  /** True at the junction of two Words. */
  readonly doubled: boolean;
}

/** A formation as the scoresheet records it. */
export interface RecordedFormation {
  readonly text: string;
  readonly kind: FormationKind;
  /** Null for an AlphaBeta. */
  readonly list: WordSource | null;
  readonly points: number;
}

/** `points` is the sum of the dice's points, times `multiplier`, plus `lengthBonus`. */
export interface Formation extends RecordedFormation {
  readonly direction: Direction;
  readonly dice: readonly ScoredDie[];
  readonly multiplier: number;
  /** The row of the table of multipliers that it fits. */
  readonly rule: MultiplierRule;
  readonly lengthBonus: number;
}

export interface HandScore {
  readonly formations: readonly Formation[];
  readonly cobraBonus: number;
  readonly total: number;
}

interface ValidRun extends Pick<RecordedFormation, 'kind' | 'list'> {
  readonly run: Run<PlacedDie>;
}

export function isAlphaBeta(text: string): boolean {
  return text.length >= SHORTEST_ALPHABETA && ALPHABET.includes(text);
}

export function isWord(kind: FormationKind): boolean {
  return kind === 'word' || kind === 'wizard-word';
}

/** What a run of these letters would be, or null if it may not be laid. */
export function recognise(text: string, rules: ScoringRules): Omit<ValidRun, 'run'> | null {
  const word = text.length >= rules.shortestWord ? rules.vocabulary(text) : null;
  return word ?? (isAlphaBeta(text) ? { kind: 'alphabeta', list: null } : null);
}

function refuseRun({ text, tiles, direction }: Run<PlacedDie>, rules: ScoringRules): LayoutRefused {
  const run = direction === 'down' ? `${text}, reading down,` : text;
  if (text.length < rules.shortestWord)
    return refuseLayout('run-too-short', `${run} is too short: a run needs three dice or more.`, tiles, text);
  return refuseLayout(
    'unknown-word',
    `${run} is not in the word lists, and is not an AlphaBeta.`,
    tiles,
    text,
  );
}

function ruleFor(text: string, kind: FormationKind, tiles: readonly UnplacedDie[]): MultiplierRule {
  if (kind === 'word' || kind === 'invalid') return 'plain';
  if (kind === 'alphabeta') {
    if (text.length >= LONG_FORMATION) return 'long-alphabeta';
    return text === 'WXYZ' ? 'wxyz' : 'plain';
  }
  if (tiles.some((die) => die.wild)) return 'wizard-with-wild';
  if (text === KEY_WORD && tiles.every((die) => die.colour === KEY[die.letter])) return 'key';
  return text.length >= LONG_FORMATION ? 'long-wizard' : 'wizard';
}

export function multiplierOf(text: string, kind: FormationKind, dice: readonly UnplacedDie[]): number {
  return MULTIPLIERS[ruleFor(text, kind, dice)];
}

/** What a die counts before the multiplier. `crossed` says that its other run is a Word. */
export function pointsOfDie({ wild, value }: UnplacedDie, kind: FormationKind, crossed: boolean): number {
  if (kind === 'invalid') return 0;
  if (kind === 'alphabeta') return wild ? 0 : 1;
  return crossed && !wild ? 2 * value : value;
}

/** What each die adds after the multiplier. */
export function bonusForEachDie(kind: FormationKind): number {
  return isWord(kind) ? 1 : 0;
}

function scoreDie(die: PlacedDie, within: ValidRun, runs: readonly ValidRun[]): ScoredDie {
  const { row, column, letter, wild } = die;
  const doubled =
    !wild &&
    isWord(within.kind) &&
    runs.some((other) => other !== within && isWord(other.kind) && other.run.tiles.includes(die));
  return { row, column, letter, wild, points: pointsOfDie(die, within.kind, doubled), doubled };
}

function scoreRun(valid: ValidRun, runs: readonly ValidRun[]): Formation {
  const { run, kind, list } = valid;
  const dice = run.tiles.map((die) => scoreDie(die, valid, runs));
  const rule = ruleFor(run.text, kind, run.tiles);
  const multiplier = MULTIPLIERS[rule];
  const lengthBonus = bonusForEachDie(kind) * dice.length;
  const points = dice.reduce((sum, die) => sum + die.points, 0) * multiplier + lengthBonus;
  return {
    text: run.text,
    kind,
    list,
    points,
    direction: run.direction,
    dice,
    multiplier,
    rule,
    lengthBonus,
  };
}

/** Scores dice that each have a square of their own, or names the first run or die that breaks the rules. */
export function scoreLayout(dice: readonly PlacedDie[], rules: ScoringRules): LayoutChecked<HandScore> {
  const runs: ValidRun[] = [];
  for (const run of findRuns(dice)) {
    const valid = recognise(run.text, rules);
    if (!valid) return refuseRun(run, rules);
    runs.push({ run, kind: valid.kind, list: valid.list });
  }
  const loose = dice.find((die) => !runs.some(({ run }) => run.tiles.includes(die)));
  if (loose) {
    const cause = `The ${loose.letter} at ${nameSquare(loose)} stands alone`;
    return refuseLayout('loose-die', `${cause}: every die must be in a Word or an AlphaBeta.`, [loose]);
  }

  const formations = runs.map((run) => scoreRun(run, runs));
  const cobraWord = rules.cobra && COBRA[rules.cobra].word;
  const cobraBonus = formations.some(({ text }) => text === cobraWord) ? COBRA_WORD_BONUS : 0;
  const total = formations.reduce((sum, { points }) => sum + points, cobraBonus);
  return { ok: true, value: { formations, cobraBonus, total } };
}
