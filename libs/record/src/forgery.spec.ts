import { GAME_RECORD, signingKeyFrom, writeSigned } from '.';
import { playGame, playGameWith, rechained } from './testing/played-game';
import { firstOf, forge, KEY, recordOf, verify } from './testing/records';

const dice = playGame({ rules: 'wxyzaerds', options: { hands: 6 }, board: true, seed: 'dice' });
const tiles = playGame({
  rules: 'wordplay',
  seats: 3,
  options: { turnsAsModerator: 1, puzzlesSetBy: 'house' },
});
const eventful = playGameWith(['ClockRestored', 'HandTimedOut', 'ResultRevised'], {
  rules: 'wxyzaerds',
  options: { hands: 9 },
  board: true,
  mishaps: 20,
});

const other = (text) => (text.startsWith('Z') ? 'Y' : 'Z') + text.slice(1);
const opponentOf = (sender) => (sender === 'player-0' ? 'player-1' : 'player-0');

describe('a record that was changed, hashed afresh and signed with the real key', () => {
  it('is caught at the forged roll', async () => {
    const { version, body } = dice.events.filter(({ type }) => type === 'DiceRolled')[3];
    const verdict = await verify(forge(dice, (events) => (events[version - 1].body.faces = 'WXYZAERDS')));
    expect(verdict).toMatchObject({ valid: false, winners: [], signer: KEY.fingerprint });
    expect(verdict.faults).toEqual([
      {
        code: 'against-the-rules',
        event: version,
        message: `Event ${version} (dice rolled) has “WXYZAERDS” for faces, but the seed and the rules give “${body.faces}”.`,
      },
    ]);
  });

  it.each([
    ['a re-roll', dice, 'LettersRerolled', ({ body }) => (body.faces = other(body.faces))],
    ['a hand’s points', dice, 'HandSubmitted', ({ body }) => body.points++],
    [
      'the die that a Wizard Word adds',
      dice,
      'DieAdded',
      ({ body }) => (body.die = body.die === 17 ? 16 : 17),
    ],
    ['a deadline', dice, 'TurnBegan', ({ body }) => body.deadline++],
    ['the winner', dice, 'GameEnded', ({ body }) => (body.winners = [1 - body.winners[0]])],
    ['a secret rack', tiles, 'TilesDrawn', ({ body }) => (body.tiles = other(body.tiles))],
    ['a secret’s salt, taken away', tiles, 'PuzzleSet', (event) => (event.salt = null)],
    ['a throw', tiles, 'DieThrown', ({ body }) => (body.pips = (body.pips % 6) + 1)],
    ['options that no game can have', tiles, 'GameCreated', ({ body }) => (body.options.tileSet.E = 1e9)],
    ['a side far past the last', dice, 'GameCreated', ({ body }) => (body.seats[1].side = 1e9)],
    [
      'more downtime than there was time',
      eventful,
      'ClockRestored',
      ({ body }) => ((body.ms += 1e7), (body.deadline += 1e7)),
    ],
    ['a result that the rulings do not give', eventful, 'ResultRevised', ({ body }) => body.scores[0]++],
  ])('is caught at %s', async (_, history, type, change) => {
    const { faults } = await verify(forge(history, (events) => change(firstOf(events, type))));
    expect(faults).toMatchObject([
      { code: 'against-the-rules', event: firstOf(history.events, type).version },
    ]);
  });

  it('is caught at a seed that was not the one sealed', async () => {
    const { faults } = await verify(forge(dice, (events) => (events.at(-1).body.seed = 'another')));
    expect(faults).toMatchObject([{ code: 'wrong-seed', event: dice.events.length }]);
  });

  it('is caught at a move made after the deadline, and at a time-out before it', async () => {
    const roll = firstOf(dice.events, 'DiceRolled');
    const late = await verify(forge(dice, (events) => (events[roll.version - 1].at += 60_000)));
    expect(late.faults).toMatchObject([
      { event: roll.version, message: expect.stringContaining('has run out') },
    ]);

    const { commandId } = firstOf(eventful.events, 'HandTimedOut');
    const early = await verify(
      forge(eventful, (events) =>
        events.filter((event) => event.commandId === commandId).forEach((event) => event.at--),
      ),
    );
    expect(early.faults[0].event).toBe(
      eventful.events.find((event) => event.commandId === commandId).version,
    );
  });

  it('is caught where an event was left out or put in', async () => {
    const { version } = firstOf(dice.events, 'DieAdded');
    const without = await verify(forge(dice, (events) => events.splice(version - 1, 1)));
    expect(without.faults).toMatchObject([{ event: version }]);
    const twice = await verify(forge(dice, (events) => events.splice(version, 0, events[version - 1])));
    expect(twice.faults).toMatchObject([{ event: version + 1 }]);
  });

  it('is caught where its end was cut off', async () => {
    const { format, formatVersion, names, signature, ...content } = JSON.parse(recordOf(dice));
    const cut = writeSigned(GAME_RECORD, { ...content, events: content.events.slice(0, -1) }, names, KEY);
    expect((await verify(cut)).faults).toMatchObject([{ code: 'unfinished' }]);
  });

  it.each([
    ['DiceRolled', dice, opponentOf],
    ['PlayerReady', dice, () => 'system'],
    ['HandTimedOut', eventful, () => 'player-0'],
  ])('is caught where someone else sent %s', async (type, history, sender) => {
    const { commandId } = firstOf(history.events, type);
    const sent = (events) => events.filter((event) => event.commandId === commandId);
    const { faults } = await verify(
      forge(history, (events) => sent(events).forEach((event) => (event.sender = sender(event.sender)))),
    );
    expect(faults).toMatchObject([{ code: 'wrong-sender', event: sent(history.events)[0].version }]);
  });

  it('names the forgery ahead of a later break in the chain', async () => {
    const events = structuredClone(dice.events);
    const roll = firstOf(events, 'DiceRolled');
    roll.body.faces = other(roll.body.faces);
    const forged = rechained('g1', events);
    forged.at(-2).at++;
    expect((await verify(recordOf({ ...dice, events: forged }))).faults[0].event).toBe(roll.version);
  });
});

describe('the signer', () => {
  const stranger = signingKeyFrom('22'.repeat(32));

  it('must be the one expected', async () => {
    expect(await verify(recordOf(dice, stranger))).toMatchObject({
      valid: false,
      faults: [{ code: 'wrong-signer' }],
    });
  });

  it('is shown, and left to the reader, when none is expected', async () => {
    const verdict = await verify(recordOf(dice, stranger), { signer: undefined });
    expect(verdict).toMatchObject({ valid: true, signer: stranger.fingerprint });
    expect(verdict.unchecked.at(-1).code).toBe('signer');
  });
});

describe('what it could not check', () => {
  const codes = async (history, options) =>
    (await verify(recordOf(history), options)).unchecked.map(({ code }) => code);

  it('is nothing, for a game whose players all added a value and whose lists it has', async () => {
    expect(
      await codes(playGame({ rules: 'wxyzaerds', seats: 1, options: { hands: 2, claims: false } })),
    ).toEqual([]);
  });

  it('includes a word that only a missing dictionary could vouch for, and still checks its points', async () => {
    const hand = firstOf(
      dice.events,
      'HandSubmitted',
      ({ formations }) => formations[0]?.list === 'dictionary',
    );
    const options = { without: ['dictionary'] };
    const { unchecked } = await verify(recordOf(dice), options);
    expect(unchecked.find(({ code }) => code === 'list').message).toMatch(
      new RegExp(`^The dictionary.*${hand.body.formations[0].text}`),
    );
    const forged = forge(dice, (events) => events[hand.version - 1].body.formations[0].points++);
    expect((await verify(forged, options)).faults[0].event).toBe(hand.version);
  });

  it('includes the house’s choice of puzzles, without the club’s list, and still checks the tiles', async () => {
    const options = { without: ['clubPuzzles'] };
    expect(await codes(tiles, options)).toContain('list');
    const forged = forge(tiles, (events) => (firstOf(events, 'TilesDrawn').body.tiles = 'ZZZZZZ'));
    expect((await verify(forged, options)).faults[0].event).toBe(firstOf(tiles.events, 'TilesDrawn').version);
  });

  it('includes a list that is not the very one pinned', async () => {
    expect(await codes(dice, { findList: () => ({ hash: 'another', has: () => true }) })).toContain('list');
  });

  it('includes the seed of a game to which no browser added a value', async () => {
    expect(
      await codes(playGame({ rules: 'wxyzaerds', options: { hands: 1 }, board: true, bots: 2 })),
    ).toContain('chosen-seed');
  });

  it('includes dice that were typed in at a table', async () => {
    expect(await codes(playGame({ rules: 'wxyzaerds', options: { hands: 1 }, dice: 'typed' }))).toContain(
      'typed-dice',
    );
  });

  it('includes downtime, and the right to rule', async () => {
    expect(await codes(eventful)).toEqual(expect.arrayContaining(['downtime', 'officials']));
  });

  it('includes that a guest became the account that went on in their seat', async () => {
    const events = dice.events.map((event) =>
      event.sender === 'player-0' && event.version > 20 ? { ...event, sender: 'member' } : event,
    );
    const history = { ...dice, events: rechained('g1', events) };
    expect((await verify(recordOf(history))).faults[0].code).toBe('wrong-sender');
    expect(await codes({ ...history, formerIds: { member: ['player-0'] } })).toContain('changed-id');
  });
});

it('keeps an export valid when late rulings extend the record', async () => {
  const end = firstOf(eventful.events, 'GameEnded').version;
  const [earlier, later] = await Promise.all(
    [end, undefined].map((last) => verify(recordOf({ ...eventful, events: eventful.events.slice(0, last) }))),
  );
  expect([earlier.valid, later.valid]).toEqual([true, true]);
  expect(later.game.rulings).toBeGreaterThan(earlier.game.rulings);
});

it('takes several rulings from one command, as an appeal makes them, and checks each', async () => {
  const end = firstOf(eventful.events, 'GameEnded').version;
  const { commandId, at } = eventful.events[end];
  const together = (events) => events.slice(end).forEach((event) => Object.assign(event, { commandId, at }));
  expect(eventful.events.slice(end).filter(({ type }) => type === 'RulingMade').length).toBeGreaterThan(1);
  expect((await verify(forge(eventful, together))).faults).toEqual([]);

  const last = eventful.events.findLast(({ type }) => type === 'RulingMade').version;
  const forged = forge(eventful, (events) => {
    together(events);
    events[last - 1].body.decree = { kind: 'reverse', ruling: 'never-made' };
  });
  expect((await verify(forged)).faults).toMatchObject([{ event: last }]);
});
