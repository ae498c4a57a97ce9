import { SIDES, type Side } from '@spellkeeper/competition';
import { newId } from '../ledger/new-id';

// An id says what its owner belongs to, so a projection or a process can place an event without looking anything up.

export interface FixturePlace {
  readonly season: string;
  readonly number: number;
}

const SAMPLE_PREFIX = 'sample';

export function newSeasonId(isSample: boolean): string {
  return (isSample ? SAMPLE_PREFIX : '') + newId();
}

/** Of a season, or of anything in one. No other id has an l in it. */
export function isInSample(id: string): boolean {
  return id.startsWith(SAMPLE_PREFIX);
}

export function fixtureId(season: string, number: number): string {
  return `${season}-${number}`;
}

export function boardId(fixture: string, number: number): string {
  return `${fixture}-${number}`;
}

/** A board's first game has the board's own id. */
export function boardGameId(fixture: string, number: number, attempt: number): string {
  return boardId(fixture, number) + (attempt > 1 ? `-g${attempt}` : '');
}

export function lineUpId(fixture: string, call: number, side: Side): string {
  return `${fixture}-${call}-${side}`;
}

/** Text that is not a fixture's id gives a place where there is no fixture. */
export function placeOfFixture(id: string): FixturePlace {
  const [, season = '', number = 0] = /^(\w+)-([1-9]\d*)$/.exec(id) ?? [];
  return { season, number: Number(number) };
}

/** Null for a friendly. */
export function placeOfBoard(game: string): { fixture: string; board: number } | null {
  const [, fixture, board] = /^(\w+-\d+)-(\d+)(?:-g\d+)?$/.exec(game) ?? [];
  return fixture ? { fixture, board: Number(board) } : null;
}

export function placeOfLineUp(id: string): { fixture: string; call: number; side: Side } | null {
  const [, fixture, call, named] = /^(\w+-\d+)-(\d+)-(\w+)$/.exec(id) ?? [];
  const side = SIDES.find((side) => side === named);
  return fixture && side ? { fixture, call: Number(call), side } : null;
}
