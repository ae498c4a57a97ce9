import { Client, hostile, hostileLeague } from '@spellkeeper/api/testing';
import { PHONE, visit } from './testing/browser';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser();

async function browserOf({ cookie }: Client) {
  const page = await browser.visitor(PHONE);
  const cookies = cookie.split('; ').map((pair) => pair.split('='));
  await page.context().addCookies(cookies.map(([name, value]) => ({ name, value, url: site.url })));
  return page;
}

/** Run in the page. Wherever a name ends in Hebrew, whatever follows it on its line must be drawn to its right. */
function textsDrawnOutOfOrder(): string[] {
  const letters = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const { 0: letter, index } of node.data.matchAll(/\S/g)) letters.push({ node, letter, index });
  }
  const boxOf = ({ node, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + 1);
    return range.getBoundingClientRect();
  };
  return letters.flatMap((last, place) => {
    const next = letters[place + 1];
    if (last.letter !== 'ם' || !next) return [];
    const [name, after] = [boxOf(last), boxOf(next)];
    const isOutOfOrder =
      name.width > 0 && after.width > 0 && name.top === after.top && after.left < name.left;
    return isOutOfOrder ? [last.node.parentElement.textContent] : [];
  });
}

it('shows markup as text on every page, and lets no name turn the text beside it', async () => {
  const organiser = await new Client(site.url).asMember('Olive');
  const world = await hostileLeague(organiser, await new Client(site.url).asMember('Cap'));
  const page = await browserOf(organiser);
  const season = `/leagues/${world.address}/seasons/1`;
  const pages = {
    [season]: 'Owls',
    [`${season}/fixtures/1`]: 'Venue',
    [`${season}/announcements`]: 'Announcement',
    [`${season}/history/log`]: 'Reason',
    [`${season}/print/pairings`]: 'Bats',
    [`/leagues/${world.address}/dictionary?q=zorp`]: 'Definition',
    [`/clubs/${world.clubAddress}`]: 'Club',
    [`/games/${world.gameId}`]: 'Captain',
    [`/disputes/${world.disputeId}`]: 'Dispute',
  };
  const outOfOrder = [];
  for (const [path, what] of Object.entries(pages)) {
    await visit(page, path);
    await page.getByText(hostile(what)).filter({ visible: true }).first().waitFor();
    expect([path, await page.locator('[onerror]').count()]).toEqual([path, 0]);
    outOfOrder.push(...(await page.evaluate(textsDrawnOutOfOrder)).map((text) => `${path}: ${text}`));
  }
  expect(outOfOrder).toEqual([]);

  browser.expectErrors(/404/);
  expect((await page.goto(`/leagues/${world.address}/dictionary?q=%00`)).status()).toBeLessThan(500);
});

it('tells someone who has sent too many commands how long to wait, and keeps what they typed', async () => {
  const member = await new Client(site.url).asMember('Mia');
  const page = await browserOf(member);
  await visit(page, '/account');
  await page.getByLabel('Your name').fill('Mia Again');
  const fifty = Array.from({ length: 50 }, (_, n) => `a${n}: changeName(name: "") { __typename }`);
  for (let sent = 0; sent < 4_000; sent += 50) await member.query(`mutation { ${fifty.join(' ')} }`);
  await button(page, 'Save').click();
  await page.getByText(/You have sent too many commands\. Try again in \d+ seconds\./).waitFor();
  expect(await page.getByLabel('Your name').inputValue()).toBe('Mia Again');
});
