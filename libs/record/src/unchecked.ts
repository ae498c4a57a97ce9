import { isTyped, type Game } from '@spellkeeper/game';
import type { Trust } from './replay';
import type { Rulebook } from './rulebooks';

/** Something that a sound record still leaves to trust. */
export interface Unchecked {
  readonly code:
    | 'list'
    | 'typed-dice'
    | 'chosen-seed'
    | 'absent-value'
    | 'renewed-seed'
    | 'downtime'
    | 'officials'
    | 'games'
    | 'board'
    | 'changed-id'
    | 'signer';
  readonly message: string;
}

const MOST_QUOTED = 8;

export const UNKNOWN_SIGNER: Unchecked = {
  code: 'signer',
  message:
    'Whose key signed it. Anyone can make a key, so compare the fingerprint with the one that the server publishes.',
};

function some(entries: ReadonlySet<string>): string {
  const more = entries.size - MOST_QUOTED;
  return [...entries].slice(0, MOST_QUOTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function ofTheDraws({ summary }: Game): Unchecked[] {
  const { seats, sample } = summary;
  if (isTyped(summary)) {
    const message =
      'What the dice really showed. They were thrown at a table and typed in, so the seed vouches for none of them.';
    return [{ code: 'typed-dice', message }];
  }
  if (seats.every(({ value }) => value === null)) {
    const why = sample ? 'This is a sample game, and no' : 'No';
    const message = `Whether anyone chose the draws. ${why} browser added a random value, so whoever ran the server could have picked a seed to suit them.`;
    return [{ code: 'chosen-seed', message }];
  }
  const absent = seats.flatMap(({ bot, value }, seat) => (!bot && value === null ? seat + 1 : []));
  if (absent.length === 0) return [];
  const message = `Whether the server and the other players chose the draws together. No random value came from seat ${absent.join(' or ')}.`;
  return [{ code: 'absent-value', message }];
}

/** What this game's replay could not check, each as a sentence that names it and one that says why. */
export function uncheckedIn(game: Game, { lists }: Rulebook, trust: Trust): Unchecked[] {
  const unchecked = ofTheDraws(game);
  if (game.summary.seedRenewals > 0) {
    const message =
      'Whether the server chose the later draws. It says that the game was restored from a backup, and it sealed a new seed when it may have known the players’ values.';
    unchecked.push({ code: 'renewed-seed', message });
  }
  for (const [name, entries] of trust.entries) {
    const { title = 'list', proves = 'these' } = Object.hasOwn(lists, name) ? (lists[name] ?? {}) : {};
    unchecked.push({
      code: 'list',
      message: `The ${title}, which was not given. Only it could show ${proves}: ${some(entries)}.`,
    });
  }
  if (trust.downtimeMs > 0) {
    const message = `Whether the server was really down. It gave ${Math.ceil(trust.downtimeMs / 1000)} s back to the clocks on its own word.`;
    unchecked.push({ code: 'downtime', message });
  }
  if (trust.officialActs > 0) {
    const message =
      'Whether whoever ruled or acted as Moderator had the right to. That is in the league’s history, and not in the game’s.';
    unchecked.push({ code: 'officials', message });
  }
  if (trust.changedIds) {
    const message =
      'Whether one person is behind two ids. The server says that a guest signed in, and played on in the same seat.';
    unchecked.push({ code: 'changed-id', message });
  }
  return unchecked;
}
