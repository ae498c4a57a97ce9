import {
  MOST_A_SIDE,
  SIDES,
  type BoardGroup,
  type BoardTerms,
  type Settings,
} from '@spellkeeper/competition';
import { at, refuse, valid, type Checked } from '@spellkeeper/decider';
import type { GameKind } from '../../games/game-kind';
import { GAME_KINDS, kindOf } from '../../games/game-kinds';
import { checkTerms } from '../../games/game-maker';

/** Whatever is null or left out stays as it is. The exception is `club`, where null means none. */
export type Changes<Whole> = { readonly [Name in keyof Whole]?: Whole[Name] | null };

type Options = BoardTerms['options'];

const USUAL_BOARDS = 4;

/** The games on offer, in the order in which leagues prefer them. */
export const GAMES = [...new Set(GAME_KINDS.map(({ rules }) => rules.name))];

export function given<Whole extends object>(changes: Changes<Whole>): Partial<Whole> {
  return Object(Object.fromEntries(Object.entries(changes).filter(([, value]) => value != null)));
}

export function fewestASide(game: string): number {
  return Math.ceil(kindOf(game).rules.seats.fewest / SIDES.length);
}

/** A board's terms keep its length apart, as that may change when the other options may not. */
function apart({ inLeagues }: GameKind, whole: unknown): Pick<BoardTerms, 'length' | 'options'> {
  const { [inLeagues.lengthOption]: length, ...options }: Options = Object(whole);
  return { length: Number(length), options };
}

/** The options that a board's game is created with. */
export function gameOptions({ game, length, options }: BoardTerms): Options {
  const { lengthOption, always } = kindOf(game).inLeagues;
  return { ...options, ...always, [lengthOption]: length };
}

/** A game's boards by its rulebook. */
export function usualGroup(game: string): BoardGroup {
  const kind = kindOf(game);
  const playersASide = fewestASide(game);
  const boards = Math.ceil(USUAL_BOARDS / playersASide);
  const terms = { game, playersASide, clock: kind.inLeagues.usualClock, club: null };
  return { ...terms, ...apart(kind, kind.options.parse({})), boards };
}

/** Has the game check a group and fill in its options, so that all its boards pin the same. */
export function changeGroup(
  before: BoardGroup | undefined,
  changes: Changes<BoardGroup>,
): Checked<BoardGroup> {
  const game = changes.game ?? before?.game ?? at(GAMES, 0);
  const kind = kindOf(game);
  const { lengthOption } = kind.inLeagues;
  const base = before?.game === game ? before : usualGroup(game);
  const group = { ...base, ...given(changes), club: changes.club === undefined ? base.club : changes.club };
  if (group.playersASide < fewestASide(game) || group.playersASide > MOST_A_SIDE) {
    return refuse(
      'bad-settings',
      `A board of ${kind.title} has from ${fewestASide(game)} to ${MOST_A_SIDE} players a side.`,
    );
  }
  if (group.club !== null && !kind.atClub) {
    return refuse('bad-settings', `A board of ${kind.title} cannot use a club’s own lists.`);
  }
  const length = changes.length ?? changes.options?.[lengthOption] ?? base.length;
  const terms = checkTerms({
    rules: game,
    options: { ...group.options, [lengthOption]: length },
    clock: group.clock,
  });
  return terms.ok ? valid({ ...group, ...apart(kind, terms.value.options) }) : terms;
}

/** The settings that follow from a season's boards. There must be some. */
export function followingFrom(groups: readonly BoardGroup[]): Pick<Settings, 'playOffBoard' | 'spreadFrom'> {
  const played = GAMES.filter((name) => groups.some(({ game }) => game === name));
  return { playOffBoard: playOffBoard(groups), spreadFrom: at(played, 0) };
}

/** It has the season's house rules and clock for its game. Failing those, a slow season still gives it a slow clock. */
function playOffBoard(groups: readonly BoardGroup[]): BoardTerms {
  const game = at(
    GAMES.filter((name) => kindOf(name).inLeagues.playOffBoard),
    0,
  );
  const kind = kindOf(game);
  const own = groups.find((group) => group.game === game);
  const { options, clock: usual } = own ?? usualGroup(game);
  const { clock: first } = at(groups, 0);
  const clock = !own && first.seconds > usual.seconds ? first : usual;
  return {
    game,
    playersASide: 1,
    clock,
    club: null,
    ...apart(kind, { ...options, ...kind.inLeagues.playOffBoard }),
  };
}
