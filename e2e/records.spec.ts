import { readFile } from 'node:fs/promises';
import { forgeEvent, unguarded, withPool } from '@spellkeeper/api/testing';
import { withOwnList } from '@spellkeeper/record/testing';
import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { openFriendly, solo } from './testing/friendly';
import { button, playToEnd, roll } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser();

const verdict = (page: Page) => page.getByRole('region', { name: 'Verdict' });
const warning = (page: Page) => page.getByRole('alert').filter({ hasText: 'history has changed' });
const streamOf = (address: string) => address.replace('/games/', 'game/');

function choose(page: Page, text: string) {
  return page
    .getByLabel('Record file')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

it('downloads a finished game’s record, and checks it in a stranger’s browser without uploading it', async () => {
  const player = await browser.visitor();
  await openFriendly(player, 'Ann', solo({ hands: 1 }));
  await playToEnd(player);
  const [download] = await Promise.all([
    player.waitForEvent('download'),
    button(player, 'Download the record').click(),
  ]);
  const text = await readFile(await download.path(), 'utf8');
  const { events, seed } = JSON.parse(text);

  await player.getByRole('link', { name: 'Verify this game' }).click();
  await verdict(player).getByText('agrees with the receipt').waitFor();

  const stranger = await browser.visitor(PHONE);
  await visit(stranger, '/verify');
  const sent: string[] = [];
  stranger.on('request', (request) => sent.push(`${request.method()} ${request.url()}`));
  await choose(stranger, text);
  await verdict(stranger).getByText('This record is valid').waitFor();
  const said = await verdict(stranger).innerText();
  expect(said).toMatch(/Ann[^]*Signed by this server/);
  expect(said).not.toMatch(/receipt|dictionary/);
  await expectAccessible(stranger);

  const { list } = events.find(({ type }) => type === 'HandSubmitted').body.formations[0];
  const { record, listFile } = withOwnList(text, list);
  browser.expectErrors(/404.*word-lists/);
  await choose(stranger, record);
  await verdict(stranger).getByText('Not signed by this server').waitFor();
  expect(await verdict(stranger).innerText()).toContain('which was not given');
  await stranger.getByText('More to check it against').click();
  await stranger
    .getByLabel('Word lists')
    .setInputFiles({ name: 'words.txt', mimeType: 'text/plain', buffer: Buffer.from(listFile) });
  await verdict(stranger)
    .getByText(/^Every draw/)
    .waitFor();
  expect(await verdict(stranger).innerText()).not.toMatch(/which was not given|was not used/);

  const rolled = events.find(({ type }) => type === 'DiceRolled');
  await choose(stranger, text.replace(`"faces":"${rolled.body.faces}"`, '"faces":"WXYZAERDS"'));
  await verdict(stranger).getByText(`Event ${rolled.version} (dice rolled) has been changed`).waitFor();
  await expectAccessible(stranger);
  await choose(stranger, text.slice(0, 2000));
  await verdict(stranger).getByText('is truncated').waitFor();
  expect(sent.filter((request) => !request.startsWith('GET') || request.includes(seed))).toEqual([]);
});

it('warns a player whose games were rewritten or rolled back, and keeps only so many receipts', async () => {
  browser.expectErrors(/WebSocket|ERR_CONNECTION|ERR_EMPTY/);
  const player = await browser.visitor(PHONE);
  await visit(player, '/verify');
  await player.evaluate(
    `for (let n = 0; n < 500; n++) localStorage.setItem('receipt:old-' + n, JSON.stringify({ latest: {}, keptAt: n }))`,
  );
  const finished = await openFriendly(player, 'Ann', solo({ hands: 1 }));
  await playToEnd(player);
  const [rewritten, rolledBack] = [await player.context().newPage(), await player.context().newPage()];
  const addresses = [];
  for (const tab of [rewritten, rolledBack]) {
    addresses.push(await openFriendly(tab, 'Ann', solo()));
    await roll(tab);
    expect(await warning(tab).count()).toBe(0);
  }
  const kept = await player.evaluate<string[]>(
    `Object.keys(localStorage).filter((key) => key.startsWith('receipt:'))`,
  );
  expect([kept.length, kept.includes('receipt:old-2'), kept.includes('receipt:old-3')]).toEqual([
    500,
    false,
    true,
  ]);

  await site.kill();
  await withPool(site.database, async (pool) => {
    // The rules allow the first of these, so only a receipt can tell.
    await forgeEvent(pool, streamOf(finished), 'GameCreated', (body) => ({ ...body, sample: true }));
    await forgeEvent(pool, streamOf(addresses[0]), 'DiceRolled', (body) => ({ ...body, faces: 'WXYZAERDS' }));
    await unguarded(pool, [
      [`DELETE FROM "Event" WHERE "stream" = $1 AND "type" = 'DiceRolled'`, [streamOf(addresses[1])]],
    ]);
  });
  await site.restart();

  for (const [tab, words] of [
    [rewritten, 'not the one that this browser saw'],
    [rolledBack, 'now has fewer'],
  ] as const) {
    await warning(tab).getByText(words).waitFor();
    await tab.reload();
    await warning(tab).getByText(words).waitFor();
  }
  await expectAccessible(rewritten);
  await visit(player, `${finished}/replay`);
  await warning(player).waitFor();
  await button(player, 'Download the record').waitFor();

  const check = finished.replace('/games/', '/verify?game=');
  await visit(player, check);
  await verdict(player).getByText('not the one that this browser saw').waitFor();
  const stranger = await browser.visitor();
  await visit(stranger, check);
  await verdict(stranger).getByText('This record is valid').waitFor();
}, 120_000);

it('puts an open game back as the restored backup has it, and warns its player', async () => {
  browser.expectErrors(/WebSocket|ERR_CONNECTION|ERR_EMPTY/);
  const player = await browser.visitor(PHONE);
  await openFriendly(player, 'Ann', solo());
  await button(player, 'Roll the dice').waitFor();
  await site.undoByBackup(() => roll(player));
  await button(player, 'Roll the dice').waitFor();
  await warning(player).waitFor();
  await roll(player);
});
