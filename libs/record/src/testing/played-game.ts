import { commitTo, createChance, renewSeed } from '@spellkeeper/chance';
import { fold } from '@spellkeeper/decider';
import { CHAIN_START, canonicalJson, chainHash, digestBody, sha256 } from '@spellkeeper/digest';
import { createGame, decideGame, gameEvolver } from '@spellkeeper/game';
import { hostEvents } from '@spellkeeper/game/schema';
import { RULEBOOKS } from '../rulebooks';
import { chooseCommand, LISTS } from './choices';
import { chooseAtTable } from './table-choices';

/** Numbers events and hashes them afresh, as a server would, or a forger. */
export function rechained(id: string, events, kind = 'game') {
  let hash = CHAIN_START;
  return events.map((event, place) => {
    const header = { ...event, version: place + 1 };
    hash = chainHash(
      hash,
      { ...header, stream: `${kind}/${id}` },
      digestBody(canonicalJson(event.body), event.salt),
    );
    return { ...header, hash };
  });
}

/**
 * Plays a whole game through the host, from its lobby to its last ruling, and stores it as the ledger would.
 * `mishaps` is how many commands in a hundred are time-outs, outages, resignations or rulings. With `dice` it is played at a table.
 * It is restored from a backup after each number of commands in `restoredAfter`.
 */
export function playGame({
  rules: name,
  options = {},
  seats = 2,
  seed = 'seed',
  mishaps = 0,
  board = false,
  bots = 0,
  per = 'hand',
  dice = null,
  restoredAfter = [],
}) {
  const { rules, events: own } = RULEBOOKS.find((rulebook) => rulebook.rules.name === name)!;
  const catalogue = { ...hostEvents, ...own };
  const { wordLists, parse } = LISTS[name];
  const chance = createChance(seed, ['choices']);
  let draws = 0;
  const random = {
    below: (size) => chance.below(`${draws++}`, size),
    pick: (items) => chance.pick(`${draws++}`, items),
    shuffle: (items) => chance.shuffle(`${draws++}`, items),
  };
  const world = {
    game: null,
    now: 1_800_000_000_000,
    outages: [],
    random,
    mishaps,
    toTable: board && dice === 'typed' && bots === 0,
  };
  let presentSeed = seed;
  const context = () => ({ now: world.now, seed: presentSeed, wordLists, outages: world.outages });
  const stored = [];

  function store(sender, commandName, decision) {
    if (!decision.ok) return;
    const commandId = `command-${stored.length}`;
    for (const { type, ...body } of decision.events) {
      const salt = catalogue[type].secret ? sha256(`${seed}/${stored.length}`).slice(0, 32) : null;
      stored.push({ type, schemaVersion: 1, commandId, commandName, sender, at: world.now, body, salt });
    }
    world.game = fold(gameEvolver([rules]), world.game, decision.events);
  }

  const playerIn = (seat) =>
    seat >= seats - bots ? `bot-${seat}` : board || dice || seat === 0 ? `player-${seat}` : null;
  const plan = {
    options: parse(options),
    wordLists: Object.fromEntries(Object.entries(wordLists).map(([list, { hash }]) => [list, hash])),
    clock: { per, seconds: per === 'hand' ? 60 : 600 },
    seats: Array.from({ length: seats }, (_, side) => ({
      side,
      player: playerIn(side),
      bot: side >= seats - bots,
    })),
    creator: board ? null : 'player-0',
    board: board ? { season: 'season', fixture: 'fixture', number: 1 } : null,
    sample: false,
    table: dice && !world.toTable ? { dice: bots > 0 ? 'drawn' : dice, rollsRequired: false } : null,
  };
  store(
    plan.creator ?? 'system',
    board ? 'AdvanceFixture' : 'CreateFriendly',
    createGame(rules, plan, context()),
  );

  for (
    let tries = 0, afterwards = mishaps > 0 ? 4 : 0;
    world.game.summary.status !== 'finished' || afterwards-- > 0;
    tries++
  ) {
    if (tries > 20_000) throw new Error('The game does not end.');
    world.now += 1 + random.below(3_000);
    if (restoredAfter.includes(tries) && world.game.summary.status !== 'finished') {
      presentSeed = renewSeed(presentSeed, `fresh-${tries}`);
      const renewal = { type: 'RenewSeed', commitment: commitTo(presentSeed) };
      store('system', renewal.type, decideGame(world.game, renewal, context()));
    }
    const [sender, command] = (dice ? chooseAtTable : chooseCommand)(world);
    store(
      sender,
      command.type === 'Rule' ? 'MakeRuling' : command.type,
      decideGame(world.game, command, context()),
    );
  }
  const events = rechained('g1', JSON.parse(JSON.stringify(stored)));
  return { game: 'g1', events, formerIds: {}, summary: world.game.summary };
}

/** The first game on this plan that has each of these types of event. */
export function playGameWith(types: string[], plan) {
  for (let seed = 0; seed < 100; seed++) {
    const history = playGame({ ...plan, seed: `seed-${seed}` });
    if (types.every((type) => history.events.some((event) => event.type === type))) return history;
  }
  throw new Error(`No such game has ${types.join(', ')}.`);
}
