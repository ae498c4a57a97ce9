import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import writeXlsxFile from 'write-excel-file/universal';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { entrant, startSeason, standings, table } from './testing/organising';
import { heading, link, problem, signUp } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

const YEAR = new Date().getUTCFullYear() + 1;
const TEAMS =
  'Alder Adders,Brook Badgers,Café Crème,Downs Dragons,Elm Street,Fenland A,Fenland B,Glebe Geese,Heath Hares,Ivy League,Jackdaws,Kiln Kites'.split(
    ',',
  );
const FIRST_NAMES = ['Ada', 'Bram', 'Cleo', 'Zoë'];

/** A title, empty rows, spare columns, stray spaces, mixed case, a decomposed accent and one slip of the fingers. */
async function messyWorkbook() {
  const players = TEAMS.flatMap((team, number) => [
    ...FIRST_NAMES.map((first, seat) => [
      ` ${first}  ${'Fenn Holt Marsh Rao Shaw Lal Bell Reid Park Okafor Wu Diaz'.split(' ')[number]}`,
      seat === 0 && team !== 'Kiln Kites' ? 'Y' : null,
      [team, team.toUpperCase(), `${team.normalize('NFD')} `, team.replace('Badgers', 'Bagders')][seat],
      seat % 2 === 0 ? 12 : 'owes',
    ]),
    [],
  ]);
  const rows = [
    ['Winter league: who is playing'],
    [],
    ['NAME', 'Captain?', 'Team name', 'Subs paid'],
    ...players,
  ];
  const blob = await writeXlsxFile(rows).toBlob();
  return { name: 'Winter.xlsx', mimeType: blob.type, buffer: Buffer.from(await blob.arrayBuffer()) };
}

async function startLeague(page: Page, name: string) {
  await page.getByLabel('League name').fill(name);
  await page.getByLabel('Import a spreadsheet').check();
  await button(page, 'Create the league').click();
  await heading(page, 'Import a spreadsheet').waitFor();
}

async function importExample(page: Page, title: string) {
  const example = page.locator('details', { hasText: title });
  await example.locator('summary').click();
  const [download] = await Promise.all([page.waitForEvent('download'), example.getByRole('link').click()]);
  const file = {
    name: download.suggestedFilename(),
    mimeType: 'text/csv',
    buffer: await readFile(await download.path()),
  };
  await page.getByLabel('Spreadsheet', { exact: true }).setInputFiles(file);
  await button(page, /^Import \d/).click();
  await heading(page, 'Imported').waitFor();
}

it('turns a new secretary’s messy spreadsheet of twelve teams into a scheduled season, on a phone', async () => {
  const page = await browser.visitor({ ...PHONE, timezoneId: 'Europe/London' });
  await visit(page, '/');
  await link(page, 'Start a league').first().click();
  await signUp(page, 'Sam Secretary');
  await startLeague(page, 'Winter League');

  const file = page.getByLabel('Spreadsheet', { exact: true });
  await file.setInputFiles({
    name: 'old.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Team\nCafé', 'latin1'),
  });
  expect(await problem(page)).toContain('choose “CSV UTF-8”');

  await file.setInputFiles(await messyWorkbook());
  await page
    .getByText('row 12, column “Team name”: is “Brook Bagders” the same team as “Brook Badgers”?')
    .waitFor();
  expect(await button(page, /^Import \d/).isDisabled()).toBe(true);
  await page.getByLabel('Yes, it is Brook Badgers').check();
  await page.getByText('Ada Marsh (captain), Bram Marsh, Cleo Marsh and Zoë Marsh.').waitFor();
  await expectAccessible(page);
  await button(page, 'Import 12 teams and 48 players').click();

  await link(page, 'Go on setting up').click();
  const adders = entrant(page, 'Alder Adders');
  await adders.getByText('No account yet: Ada Fenn (captain), Bram Fenn').waitFor();
  await adders.getByRole('button', { name: 'Invite the captain' }).click();
  await button(page, 'Make a link and code').click();
  const sent = await page.getByLabel('Link to claim the name').inputValue();
  await page.keyboard.press('Escape');

  await button(page, 'Invite all the captains').click();
  expect(await page.getByLabel('Alder Adders: Ada Fenn').inputValue()).toBe(sent);
  const [list] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the list').click(),
  ]);
  const invitations = await readFile(await list.path(), 'utf8');
  expect(invitations.match(/,Ada \w+,http\S+\/claim\//g)).toHaveLength(11);
  await page.keyboard.press('Escape');
  // The file named no captain for the Kites, so theirs says which of its players she is.
  const captain = await browser.visitor(PHONE);
  await visit(captain, /Kiln Kites,,(\S+)/.exec(invitations)![1]!);
  await captain.getByLabel('Cleo Diaz').check();
  await signUp(captain, 'Cleo D');
  await entrant(page, 'Kiln Kites')
    .getByText('Joined: Cleo D (captain). No account yet: Ada Diaz, Bram Diaz and Zoë Diaz.')
    .waitFor();

  await page.getByLabel('On set days').check();
  await page.getByLabel('First round’s day').fill(`${YEAR}-01-14`);
  await button(page, 'Preview the dates').click();
  await button(page, 'Save the calendar').click();
  await page.getByText('The calendar is saved.').waitFor();
  await startSeason(page);
  expect((await standings(page)).map(([team]) => team).sort()).toEqual(TEAMS);
  await page.goto(`${page.url()}/calendar`);
  expect(
    await page.getByRole('list', { name: 'Rounds' }).locator('time').first().getAttribute('datetime'),
  ).toBe(`${YEAR}-01-14T19:30:00.000Z`);

  // Every example that is offered goes in as it is.
  await visit(page, '/leagues/new');
  await startLeague(page, 'Examples');
  for (const title of ['A row for each player', 'A line for each team', 'A fixture list']) {
    await importExample(page, title);
    await button(page, 'Import another file').click();
  }
  await importExample(page, 'Past results');
  await link(page, 'See the table').click();
  await table(page).waitFor();
  expect((await standings(page))[0]).toEqual(['Ashdown Owls', 4]);
});
