import { at } from '@spellkeeper/decider';
import { nameKey, quoted, splitNames, type Placed } from '@spellkeeper/sheets';
import type { Importing } from './importing';
import { NameBook } from './name-book';

const MOST_PARTS = 12;

/** Finds on their rosters the players that a file names against a board. */
export class Seats {
  private readonly books = new Map<string, NameBook<string>>();

  constructor(private readonly importing: Importing) {}

  async players(
    team: string,
    roster: readonly string[],
    cell: Placed | undefined,
    seats: number,
  ): Promise<string[]> {
    if (!cell?.text) return [];
    const book = this.books.get(team) ?? (await this.bookOf(team, roster));
    const joined = namesIn(cell.text.split(' & '), book).map((text) => ({ ...cell, text }));
    const several = joined.length > 1 || book.exactly(cell.text).length > 0 ? joined : splitNames(cell);
    return (seats === 1 ? [cell] : several).flatMap((name) => {
      const player = book.find(name);
      if (!player)
        this.importing.report.note(
          `${quoted(name.text)} is not on the team’s roster, so their seat has no name.`,
        );
      return player ?? [];
    });
  }

  private async bookOf(team: string, roster: readonly string[]): Promise<NameBook<string>> {
    const { importing } = this;
    const book = new NameBook<string>(
      `player:${nameKey(await importing.nameOf(team))}`,
      'player',
      importing.report.ask,
    );
    const names = await Promise.all(roster.map((player) => importing.nameOf(player)));
    roster.forEach((player, index) => book.add(at(names, index), player));
    this.books.set(team, book);
    return book;
  }
}

/** Puts back together any name on the roster that has an ampersand of its own. */
function namesIn(parts: readonly string[], book: NameBook<string>): string[] {
  if (parts.length === 0 || parts.length > MOST_PARTS) return [...parts];
  const nameTo = (last: number): string => parts.slice(0, last + 1).join(' & ');
  const last = parts.findLastIndex((_, index) => index === 0 || book.exactly(nameTo(index)).length > 0);
  return [nameTo(last), ...namesIn(parts.slice(last + 1), book)];
}
