import { at } from '@spellkeeper/decider';
import { doubtsAbout } from './board-wording';
import { followChain, type ChainedEvent } from './chain';
import { checkHistory, faultBeforeBreak, type ListFinder, type SoundHistory } from './check-history';
import { difference } from './difference';
import { damagedAt, readSigned, signatureFault, type SignedFile } from './envelope';
import { fault, type Fault, type Read } from './fault';
import { GAME_RECORD, SEASON_BUNDLE } from './formats';
import { headlinesOf, type FormerIds } from './game-record';
import { receiptFault, shortfall, type Receipt } from './receipt';
import { byCommand } from './replay';
import { RULEBOOKS } from './rulebooks';
import { gameRecord } from './schema';
import { UNKNOWN_SIGNER } from './unchecked';
import { outcomeOf, rejected, type Verdict } from './verdict';

export interface VerifyOptions {
  /** A list that the game pinned, if it can be had. */
  readonly findList: (name: string, hash: string, game: string) => ReturnType<ListFinder>;
  /** The fingerprint of the key that should have signed it. */
  readonly signer?: string;
  /** What a player's browser kept of the game, if anything. */
  readonly findReceipt?: (game: string) => Receipt | null;
  /** The text of the bundle of a season that should count the game. */
  readonly bundle?: string;
}

/** Checks the text of a game's record, or of a season's bundle. Whatever the text, the answer is a verdict. */
export async function verifyRecord(text: string, options: VerifyOptions): Promise<Verdict> {
  const file = readSigned(text, [GAME_RECORD, SEASON_BUNDLE]);
  if (!file.ok) return rejected(file.fault);
  if (file.value.format === GAME_RECORD) return verifyGame(file.value, options);
  if (options.bundle !== undefined)
    return rejected(
      fault('against-bundle', 'This is itself a bundle. Only a game’s record can be held against one.'),
    );
  // Checking a game should not wait for the rules of leagues to load.
  const { verifyBundle } = await import('./season/verify-bundle');
  return verifyBundle(file.value, options.signer);
}

async function verifyGame(file: SignedFile, options: VerifyOptions): Promise<Verdict> {
  const { signer, names } = file;
  const { data: record, error } = gameRecord.safeParse(file.content);
  if (!record) return { ...rejected(damagedAt(error.issues)), signer };

  const chain = followChain(`game/${record.game}`, record.events);
  const history = await checkEvents(chain, record, (name, hash) => options.findList(name, hash, record.game));
  const receipt = chain.fault ? null : options.findReceipt?.(record.game);
  const board =
    history.ok && options.bundle !== undefined
      ? (await import('./season/counted-board')).countedBoard(options.bundle, {
          game: record.game,
          events: chain.sound,
          signer,
        })
      : null;
  const faults = [
    history.ok ? headlineFault(file, chain.sound) : history.fault,
    receipt &&
      (receiptFault(receipt, chain.sound) ?? shortfall(receipt.ending ?? receipt.latest, chain.sound.length)),
    signatureFault(file, options.signer),
    board?.ok === false ? board.fault : null,
  ].flatMap((found) => found ?? []);
  if (!history.ok || faults.length > 0) {
    const hasRounds = RULEBOOKS.some(({ rules, rounds }) => rules.name === record.pinned.rules && rounds);
    return { ...rejected(...faults), ...(hasRounds && { rounds: [] }), signer };
  }

  const events = chain.sound;
  const { game, rulebook, unchecked } = history.value;
  const { winners, rounds, sides } = outcomeOf(history.value);
  return {
    valid: true,
    winners,
    rounds,
    faults,
    signer,
    unchecked: [
      ...(board?.ok ? doubtsAbout(board.value) : []),
      ...unchecked,
      ...(options.signer === undefined ? [UNKNOWN_SIGNER] : []),
    ],
    game: {
      id: record.game,
      title: rulebook.title,
      events: events.length,
      commands: byCommand(events).length,
      rulings: game.summary.rulings.length,
      upTo: at(events, events.length - 1).at,
      voided: game.summary.result?.voided ?? false,
      sides,
      ...(board?.ok && { board: board.value }),
    },
    names,
  };
}

async function checkEvents(
  { sound, fault }: ReturnType<typeof followChain>,
  { seed, formerIds }: { readonly seed: string; readonly formerIds: FormerIds },
  findList: ListFinder,
): Promise<Read<SoundHistory>> {
  if (!fault) return checkHistory(sound, formerIds, findList);
  return { ok: false, fault: (await faultBeforeBreak(sound, seed, formerIds, findList)) ?? fault };
}

function headlineFault(
  { content: { pinned, seed } }: SignedFile,
  events: readonly ChainedEvent[],
): Fault | null {
  const found = difference({ pinned, seed }, headlinesOf(events));
  return (
    found &&
    fault(
      'damaged',
      `Its heading has ${found.recorded} for ${found.field}, but its events have ${found.expected}.`,
    )
  );
}
