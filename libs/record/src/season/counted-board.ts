import { verdictFor, type Verdict as BoardVerdict } from '@spellkeeper/competition';
import type { ChainedEvent } from '../chain';
import { readSigned } from '../envelope';
import { fault, faultAt, type Fault, type Read } from '../fault';
import { GAME_RECORD, SEASON_BUNDLE } from '../formats';
import { seasonBundle, type BundledFixture } from './schema';
import { verifyBundle } from './verify-bundle';

/** Where a season's tables count a game. */
export interface CountedBoard {
  readonly fixture: number;
  readonly board: number;
  readonly verdict: BoardVerdict;
  /** False if the season counts a result other than the game's own. */
  readonly asPlayed: boolean;
  /** How many of the record's events came after the bundle was made. */
  readonly laterEvents: number;
}

/** A record that has been found valid. */
export interface SoundRecord {
  readonly game: string;
  readonly events: readonly ChainedEvent[];
  readonly signer: string | null;
}

const RESULTS = ['GameEnded', 'ResultRevised'];

/** Finds a game in the text of its season's bundle, which must be valid too, and by the same signer. */
export function countedBoard(text: string, { game, events, signer }: SoundRecord): Read<CountedBoard> {
  const fixtures = fixturesIn(text, signer);
  if (!fixtures.ok) return fixtures;
  const found = fixtures.value
    .flatMap(({ number, boards }) => boards.map((board) => ({ fixture: number, ...board })))
    .find((board) => board.game?.id === game);
  if (!found?.game)
    return against(
      'The bundle counts this game in no finished fixture. It may be another season’s, or too old.',
    );
  const last = events[found.game.events - 1];
  if (!last)
    return against('The bundle knows of later events in this game. Download or export the record again.');
  if (last.hash !== found.game.hash)
    return { ok: false, fault: faultAt(last, 'against-bundle', 'is not the one that the bundle names.') };

  const result = events.findLast(({ type, version }) => RESULTS.includes(type) && version <= last.version);
  const winners: unknown = result?.body.winners;
  const { fixture, board, verdict } = found;
  const asPlayed = Array.isArray(winners) && verdictFor(winners) === verdict;
  return {
    ok: true,
    value: { fixture, board, verdict, asPlayed, laterEvents: events.length - last.version },
  };
}

function fixturesIn(text: string, signer: string | null): Read<readonly BundledFixture[]> {
  const file = readSigned(text, [SEASON_BUNDLE, GAME_RECORD]);
  if (!file.ok) return unsound(file.fault);
  if (file.value.format === GAME_RECORD)
    return against('The file given as the season’s bundle is a game’s record.');
  const [wrong] = verifyBundle(file.value).faults;
  if (wrong) return unsound(wrong);
  if (file.value.signer !== signer)
    return against('The record and the bundle were signed by different keys.');
  return { ok: true, value: seasonBundle.parse(file.value.content).fixtures };
}

function unsound({ message }: Fault): Read<never> {
  return against(`The season’s bundle is at fault. ${message}`);
}

function against(message: string): Read<never> {
  return { ok: false, fault: fault('against-bundle', message) };
}
