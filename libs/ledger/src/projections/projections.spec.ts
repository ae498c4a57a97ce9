import { accept } from '@spellkeeper/decider';
import { on } from '../reactions';
import { header, pay, purses, until, useLedgers } from '../testing/purses';
import { Projections } from './projections';
import { Projector } from './projector';

const world = useLedgers();

/** Each purse's payments in order, so that one lost, repeated or out of place would show. Any two-column table will do. */
function payments(onPaid = () => undefined) {
  return {
    name: 'payments',
    tables: ['Name'],
    reactions: [
      on(purses, {
        Paid(paid, rows, { id, stored }) {
          onPaid(paid, rows);
          if (stored.version === 1) rows.put('Name', { id, value: '' });
          rows.update('Name', id, ({ value }) => ({ value: `${value}+${paid.coins}` }));
          if (paid.coins === 0) rows.remove('Name', id);
        },
      }),
    ],
  };
}

async function instance(projection = payments()) {
  const ledger = await world.instance();
  const projections = world.closeAfterTest(new Projections(ledger, world.report));
  projections.add(projection);
  return { ledger, projections };
}

const rows = () => world.database.prisma.name.findMany({ orderBy: { id: 'asc' } });
const valueOf = async (id) => (await world.database.prisma.name.findUnique({ where: { id } }))?.value;

describe('read your writes', () => {
  it('shows a command in the next query, on whichever instance takes it, and applies each event once', async () => {
    const instances = [await instance(), await instance()];
    let expected = '';
    for (let coins = 1; coins <= 20; coins++) {
      await pay(instances[coins % 2].ledger, 'mine', [coins]);
      await instances[coins % 3 === 0 ? 0 : 1].projections.caughtUp();
      expect(await valueOf('mine')).toBe((expected += `+${coins}`));
    }
  });

  it('has a query wait for no step while the news is none of its own', async () => {
    const { ledger, projections } = await instance();
    await pay(ledger, 'quiet', [3]);
    await projections.caughtUp();
    await ledger.execute(header(), purses, 'quiet', () => accept({ type: 'Hidden', word: 'hush' }));
    const steps = jest.spyOn(Projector.prototype, 'step');
    await projections.caughtUp();
    expect(steps).not.toHaveBeenCalled();
    await pay(ledger, 'quiet', [4]);
    await projections.caughtUp();
    expect(steps).toHaveBeenCalled();
    steps.mockRestore();
    expect(await valueOf('quiet')).toBe('+3+4');
    await pay(ledger, 'quiet', [0]);
  });

  it('also follows the ledger unasked', async () => {
    const { ledger } = await instance();
    await pay(ledger, 'unasked', [7]);
    await until(async () => (await valueOf('unasked')) === '+7');
    await pay(ledger, 'unasked', [0]);
    await until(async () => (await valueOf('unasked')) === undefined);
  });
});

describe('rebuildable', () => {
  it('is identical when dropped and built again', async () => {
    const { ledger, projections } = await instance();
    await Promise.all(
      Array.from({ length: 120 }, (_, n) => pay(ledger, `many-${n}`, Array(200).fill(n + 1))),
    );
    await projections.caughtUp();
    const before = await rows();
    await world.database.pool.query(`DELETE FROM "Name"; INSERT INTO "Name" VALUES ('stray', '')`);
    await projections.rebuild();
    expect(await rows()).toEqual(before);
    expect(before).toHaveLength(121);
  });

  it('mends a row that was changed, and leaves the sound ones where they lie', async () => {
    const { ledger, projections } = await instance();
    for (const id of ['sound', 'spoilt']) await pay(ledger, id, [1, 2]);
    await projections.caughtUp();
    const sql = async (text) => (await world.database.pool.query(text)).rows;
    const placeOfSound = () => sql(`SELECT ctid FROM "Name" WHERE "id" = 'sound'`);
    const before = await placeOfSound();
    await sql(`UPDATE "Name" SET "value" = '+9' WHERE "id" = 'spoilt'`);
    await projections.rebuild();
    expect(await valueOf('spoilt')).toBe('+1+2');
    expect(await placeOfSound()).toEqual(before);
    for (const id of ['sound', 'spoilt']) await pay(ledger, id, [0]);
  });

  it('stays whole and up to date for readers and writers while it is rebuilt', async () => {
    const [rebuilder, site] = [await instance(), await instance()];
    let done = false;
    let expected = '';
    const rebuilding = (async () => {
      while (expected.length < 20) await rebuilder.projections.rebuild();
    })().finally(() => (done = true));
    while (!done) {
      await pay(site.ledger, 'meanwhile');
      await site.projections.caughtUp();
      expect(await valueOf('meanwhile')).toBe((expected += '+1'));
      expect(await world.database.prisma.name.count()).toBe(122);
    }
    await rebuilding;
    expect(await valueOf('meanwhile')).toBe(expected);
  });

  it.each([
    [
      13,
      () => JSON.parse('unlucky'),
      /payments projection has stopped at event \d+ \(Paid in purse\/broken-13\)/,
    ],
    [14, (changes) => changes.update('Name', 'absent', {}), /Name has no row absent/],
    [
      15,
      (changes) => changes.put('Name', { id: 'empty', value: null }),
      /stopped at one of events .*null value/,
    ],
    [16, (changes) => changes.remove('Secret', 'any'), /Secret is not one of its tables/],
  ])(
    'stops and says so at an event that it cannot apply, and skips nothing (%i)',
    async (coins, fault, message) => {
      let mended = false;
      const { ledger, projections } = await instance(
        payments((paid, changes) => paid.coins === coins && !mended && fault(changes)),
      );
      await projections.caughtUp();
      await pay(ledger, `broken-${coins}`, [1, coins, 2]);
      await expect(projections.caughtUp()).rejects.toThrow(message);
      expect(projections.failures()).toEqual([expect.stringMatching(message)]);
      expect(await valueOf(`broken-${coins}`)).toBeUndefined();
      await until(() => world.failures.length > 0);
      expect(world.failures.splice(0).map(String)).toEqual([expect.stringMatching(message)]);

      mended = true;
      await projections.caughtUp();
      expect(await valueOf(`broken-${coins}`)).toBe(`+1+${coins}+2`);
      expect(projections.failures()).toEqual([]);
    },
  );
});
