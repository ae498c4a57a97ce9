import { canonicalJson, digestBody } from '@spellkeeper/digest';
import { advance, extendChain, markOf, receiptFault } from './receipt';
import { playGame, rechained } from './testing/played-game';
import { firstOf, recordOf, verify } from './testing/records';

const plan = { rules: 'wordplay', seats: 3, options: { turnsAsModerator: 1 }, board: true };
const { events } = playGame(plan);

/** As a spectator is sent them, with no secret's body. */
const asSeen = (stored) =>
  stored.map((event) =>
    event.salt === null
      ? { ...event, sealedDigest: null }
      : { ...event, body: null, salt: null, sealedDigest: digestBody(canonicalJson(event.body), event.salt) },
  );

const ready = firstOf(events, 'PlayerReady');
const joined = {
  commitment: events[0].body.commitment,
  value: ready.body.value,
  latest: markOf(ready),
  ending: null,
};
const retimed = rechained('g1', events.with(9, { ...events[9], at: events[9].at + 1 }));

describe('following a chain', () => {
  it('goes through secret events, repeats and gaps', () => {
    const seen = asSeen(events);
    let chain = [];
    for (const news of [seen.slice(0, 12), seen.slice(20, 25), seen.slice(11, 30), seen.slice(30)]) {
      const extended = extendChain('g1', chain, news);
      expect(extended.fault).toBeNull();
      chain = extended.chain;
    }
    expect(chain.some(({ body }) => body === null)).toBe(true);
    expect(advance(joined, chain)).toMatchObject({
      latest: markOf(events.at(-1)),
      ending: markOf(events.at(-1)),
    });
  });

  it('stops at a body that does not match its hash', () => {
    const thrown = firstOf(events, 'DieThrown');
    const changed = events.with(thrown.version - 1, { ...thrown, body: { ...thrown.body, pips: 7 } });
    expect(extendChain('g1', [], asSeen(changed)).fault).toMatchObject({
      code: 'broken-chain',
      event: thrown.version,
    });
  });

  it('notices that the history was rewritten behind it, from a repeat or from the next event', () => {
    const { chain } = extendChain('g1', [], asSeen(events.slice(0, 20)));
    expect(extendChain('g1', chain, asSeen(retimed.slice(19, 20))).fault.code).toBe('against-receipt');
    expect(extendChain('g1', chain, asSeen(retimed.slice(20))).fault.code).toBe('broken-chain');
  });
});

describe('a receipt', () => {
  const midway = advance(joined, events.slice(0, 20));

  it('agrees with the history that it came from, however much of it there is', () => {
    for (const length of [1, 10, 20, events.length])
      expect(receiptFault(midway, events.slice(0, length))).toBeNull();
    expect(advance(midway, events.slice(0, 10))).toBe(midway);
  });

  it.each([
    ['a history hashed afresh', midway, retimed, 'up to event 20'],
    ['another seal', midway, playGame({ ...plan, seed: 'another' }).events, 'seal'],
    ['its value left out', { ...midway, value: 'mine' }, events, 'random value'],
    [
      'another seed',
      midway,
      events.with(-1, { ...events.at(-1), body: { seed: 'another' } }),
      'reveals a seed',
    ],
  ])('contradicts %s', (_, receipt, chain, words) => {
    expect(receiptFault(receipt, chain).message).toContain(words);
  });

  it('contradicts a rewritten ending, though the history stops short of a late ruling that it saw', () => {
    const later = { ...advance(joined, events), latest: { version: events.length + 2, hash: 'later' } };
    expect(receiptFault(later, retimed).message).toContain(`up to event ${events.length}`);
  });

  it('catches a signed record of another game that the rules would allow', async () => {
    const renamed = events.map((event) => ({ ...event, commandId: `other-${event.commandId}` }));
    const record = recordOf({ game: 'g1', events: rechained('g1', renamed), formerIds: {} });
    expect((await verify(record)).valid).toBe(true);
    expect((await verify(record, { findReceipt: () => midway })).faults).toMatchObject([
      { code: 'against-receipt' },
    ]);
  });

  it('accepts a record from before a late ruling, but not one that ends while play went on', async () => {
    const record = recordOf({ game: 'g1', events, formerIds: {} });
    const later = { ...advance(joined, events), latest: { version: events.length + 2, hash: 'later' } };
    expect((await verify(record, { findReceipt: () => later })).valid).toBe(true);
    expect((await verify(record, { findReceipt: () => ({ ...later, ending: null }) })).valid).toBe(false);
  });
});
