import { counted } from '@spellkeeper/decider';
import type { CountedBoard } from './season/counted-board';
import type { Unchecked } from './unchecked';

const VERDICTS: Readonly<Record<CountedBoard['verdict'], string>> = {
  home: 'a home win',
  away: 'an away win',
  draw: 'a draw',
  'double-forfeit': 'lost by both sides',
};

export function describeBoard({ fixture, board, verdict }: CountedBoard): string {
  return `The season’s bundle counts it as board ${board} of fixture ${fixture}: ${VERDICTS[verdict]}.`;
}

/** Where the season and the game do not quite tell one story. */
export function doubtsAbout({ asPlayed, laterEvents }: CountedBoard): Unchecked[] {
  const messages = [
    !asPlayed &&
      'Why the season counts a result that is not this game’s own. An official may have changed it: see the log on its History tab.',
    laterEvents > 0 &&
      `That the tables show this game’s last ${counted(laterEvents, 'event')}, which came after the bundle was made.`,
  ];
  return messages.flatMap((message) => (message ? { code: 'board', message } : []));
}
