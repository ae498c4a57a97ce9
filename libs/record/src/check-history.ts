import type { Game, ListsAtHand } from '@spellkeeper/game';
import { hostEvents } from '@spellkeeper/game/schema';
import type { WordList } from '@spellkeeper/lexicon';
import type { ChainedEvent } from './chain';
import { fault, faultAt, shortened, type Fault, type Read } from './fault';
import type { FormerIds } from './game-record';
import { readChained } from './read-event';
import { byCommand, Replay } from './replay';
import { RULEBOOKS, type Rulebook } from './rulebooks';
import { brokenSeal, seedFault } from './seals';
import { uncheckedIn, type Unchecked } from './unchecked';

/** Looks for a list that a game pinned. Anything but the very list counts as not having it. */
export type ListFinder = (name: string, hash: string) => WordList | null | Promise<WordList | null>;

export interface SoundHistory {
  readonly game: Game;
  readonly rulebook: Rulebook;
  readonly unchecked: readonly Unchecked[];
}

/** A finished game's events, whose chain is known to hold, played again from the seed that they reveal. */
export async function checkHistory(
  events: readonly ChainedEvent[],
  formerIds: FormerIds,
  findList: ListFinder,
): Promise<Read<SoundHistory>> {
  const ended = events.find(({ type }) => type === 'GameEnded');
  if (!ended) return { ok: false, fault: UNFINISHED };
  const wrongSeed = seedFault(events, ended);
  if (wrongSeed) return { ok: false, fault: wrongSeed };
  return playAgain(byCommand(events), String(ended.body.seed), formerIds, findList);
}

/** Before a chain's first break there may be a forgery that was hashed afresh, and that is then the first bad event. */
export async function faultBeforeBreak(
  sound: readonly ChainedEvent[],
  seed: string,
  formerIds: FormerIds,
  findList: ListFinder,
): Promise<Fault | null> {
  // The last command may have lost events to the break.
  const whole = byCommand(sound).slice(0, -1);
  if (whole.length === 0 || brokenSeal(sound, seed)) return null;
  const played = await playAgain(whole, seed, formerIds, findList);
  return played.ok ? null : played.fault;
}

const UNFINISHED = fault('unfinished', 'Its events stop before the game’s end, so some have been cut off.');

async function playAgain(
  commands: readonly (readonly ChainedEvent[])[],
  seed: string,
  formerIds: FormerIds,
  findList: ListFinder,
): Promise<Read<SoundHistory>> {
  const pins = pinsIn(commands[0]?.[0]);
  if (!pins.ok) return pins;
  const { rulebook, hashes } = pins.value;
  const replay = new Replay(rulebook, seed, await listsAtHand(hashes, findList), formerIds);
  for (const command of commands) {
    const fault = replay.play(command);
    if (fault) return { ok: false, fault };
  }
  const { game, trust } = replay;
  if (!game) return { ok: false, fault: UNFINISHED };
  return { ok: true, value: { game, rulebook, unchecked: uncheckedIn(game, rulebook, trust) } };
}

type Hashes = Readonly<Record<string, string>>;

function pinsIn(first: ChainedEvent | undefined): Read<{ rulebook: Rulebook; hashes: Hashes }> {
  if (first?.type !== 'GameCreated')
    return { ok: false, fault: faultAt({ version: 1 }, 'against-the-rules', 'should create the game.') };
  const read = readChained(hostEvents, first);
  if (!read.ok) return read;
  const { type, ...body } = read.value;
  const { rules: name, rulesVersion, wordLists: hashes } = hostEvents.GameCreated.schema.parse(body);
  const rulebook = RULEBOOKS.find(({ rules }) => rules.name === name && rules.version === rulesVersion);
  if (!rulebook) {
    const predicate = `pins version ${rulesVersion} of “${shortened(name)}”, which is not known here. It may come from a newer Spellkeeper.`;
    return { ok: false, fault: faultAt(first, 'newer-version', predicate) };
  }
  if (Object.keys(hashes).every((list) => Object.hasOwn(rulebook.lists, list)))
    return { ok: true, value: { rulebook, hashes } };
  return {
    ok: false,
    fault: faultAt(first, 'against-the-rules', `pins a list that ${rulebook.title} does not use.`),
  };
}

async function listsAtHand(hashes: Hashes, findList: ListFinder): Promise<ListsAtHand> {
  const lists = Object.entries(hashes).map(async ([name, hash]) => {
    const list = await findList(name, hash);
    return [name, list?.hash === hash ? list : null] as const;
  });
  return Object.fromEntries(await Promise.all(lists));
}
