/** What lists and forms say of a game, without loading its rules or its board. */
export interface GameFacts {
  readonly title: string;
  /** What a clock that starts afresh is for. */
  readonly turn: string;
  /** What it costs to run out of time. */
  readonly timeOut: string;
  /** What a seat's score counts. */
  readonly unit: string;
  /** What a game is waiting for while its clocks stand still, and the same as a task for its Moderator. */
  readonly decision: { readonly state: string; readonly task: string };
  /** What a side's score is, where it is not the plain total of its points. */
  readonly sideScoreNote?: string;
  /** A side's score, from those of its seats. */
  sideScore(scores: readonly number[]): number;
}

export const GAME_FACTS = {
  wxyzaerds: {
    title: 'Wxyzaerds',
    turn: 'hand',
    timeOut: 'A hand that runs out of time scores 0.',
    unit: 'point',
    decision: { state: 'a claim is open', task: 'Decide a claim' },
    sideScore: (scores) => scores.reduce((sum, score) => sum + score, 0),
  },
  wordplay: {
    title: 'Wordplay',
    turn: 'go',
    timeOut: 'A go that runs out of time is lost, and the house sets a puzzle that is late.',
    unit: 'win',
    decision: { state: 'a puzzle is being set', task: 'Set a puzzle' },
    sideScoreNote: 'Rounds won by each side’s best player',
    sideScore: (scores) => Math.max(0, ...scores),
  },
} satisfies Record<string, GameFacts>;

export type GameName = keyof typeof GAME_FACTS;

export function isGameName(name: unknown): name is GameName {
  return typeof name === 'string' && Object.hasOwn(GAME_FACTS, name);
}

/** `rules` is a game's name as the server gives it. */
export function factsOf(rules: string): GameFacts {
  if (!isGameName(rules)) throw new Error(`The site does not know the game ${rules}.`);
  return GAME_FACTS[rules];
}
