import { boardPointsOf, type BySide, type Fixture } from '@spellkeeper/competition';
import { at } from '@spellkeeper/decider';
import { canonicalJson } from '@spellkeeper/digest';
import { partsOf, type Game } from '@spellkeeper/game';
import type { Scene } from '../scenes';
import { describeBoard, nameOfSides } from '../wording';

// Only what is public goes into these: a rehearsed game may hold a seed or an answer that is still secret.

export interface Change<Value> {
  readonly before: Value;
  readonly after: Value;
}

export type NamedChange<Value = number> = Change<Value> & { readonly name: string };

function differs({ before, after }: Change<unknown>): boolean {
  return canonicalJson([before]) !== canonicalJson([after]);
}

export function partChanges({ before, after }: Change<Game>, { seats }: Scene): NamedChange[] {
  const earlier = new Map(partsOf(before).map(({ id, points }) => [id, points]));
  return partsOf(after)
    .flatMap(({ id, name, points }) =>
      points.map((after, seat) => ({
        name: `${at(seats, seat)}, ${name.toLowerCase()}`,
        before: earlier.get(id)?.[seat] ?? 0,
        after,
      })),
    )
    .filter(differs);
}

export function totalChanges({ before, after }: Change<Game>, { seats }: Scene): NamedChange[] {
  const totals = seats.map((name, seat) => ({
    name,
    before: at(before.summary.scores, seat),
    after: at(after.summary.scores, seat),
  }));
  return totals.some(differs) ? totals : [];
}

const FOR_GOOD = 'It cannot be played on, even if this ruling is reversed.';

export function gameNotes({ before, after }: Change<Game>, scene: Scene): string[] {
  const standing = ({ summary: { result } }: Game): string => {
    if (!result) return 'being played';
    if (result.voided) return 'void';
    if (result.winners.length === 0) return 'won by nobody';
    return `${result.winners.length > 1 ? 'shared' : 'won'} by ${nameOfSides(result.winners, scene)}`;
  };
  const [was, now] = [standing(before), standing(after)];
  if (before.summary.result)
    return [was === now ? `The game is still ${now}.` : `The game is ${now}, where it was ${was}.`];
  if (after.summary.result) return [`The game stops, and is ${now}. ${FOR_GOOD}`];
  const ended = new Set(partsOf(after).flatMap(({ id, finished }) => (finished ? id : [])));
  return partsOf(before)
    .filter(({ id, finished }) => !finished && ended.has(id))
    .map(({ name }) => `${name} stops at once. ${FOR_GOOD}`);
}

export function boardNotes(
  { before, after }: Change<Fixture>,
  { teams }: Scene,
  nameOf: (id: string) => string,
): string[] {
  const boards = after.boards.flatMap(({ board, game, players, result }) => {
    const earlier = before.boards[board - 1];
    if (game && !earlier?.games.includes(game)) {
      const names = (ids: readonly string[]): string => ids.map(nameOf).join(' and ');
      return `Board ${board} gets a new game: ${names(players.home)} v ${names(players.away)}.`;
    }
    const stopped =
      earlier?.game && earlier.game !== game ? [`The game on board ${board} no longer counts.`] : [];
    const changed =
      result &&
      (result.verdict !== earlier?.result?.verdict ||
        (!game && differs({ before: earlier?.result ?? null, after: result })));
    return changed ? [...stopped, describeBoard(result, { board, teams })] : stopped;
  });
  const calls = after.calls.length - before.calls.length;
  return [
    ...boards,
    ...(calls > 0
      ? ['The fixture is level, so each captain is asked to name a player for a play-off board.']
      : []),
    ...(calls < 0 ? ['The play-off board is no longer needed.'] : []),
    ...(before.result && !after.result ? ['The fixture has no result until that has been played.'] : []),
  ];
}

export function fixtureChange(
  { before, after }: Change<Fixture>,
  { teams }: Scene,
): NamedChange<BySide<number>> | null {
  const score = ({ boards, result }: Fixture): BySide<number> =>
    boards.length === 0 && result
      ? result.boardPoints
      : boardPointsOf(boards.flatMap(({ playOff, result }) => (playOff ? [] : (result ?? []))));
  const change = { name: `${teams.home} v ${teams.away}`, before: score(before), after: score(after) };
  return differs(change) ? change : null;
}
