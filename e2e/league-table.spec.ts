import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { ask } from './testing/friendly';
import { command, member } from './testing/league-board';
import { standings, table } from './testing/organising';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

it('shows each term of a Swiss table, with how a bye counts, and marks the title once it is won', async () => {
  const page = await member(browser, 'Olive', PHONE);
  const { address, currentSeason: season } = await command(
    page,
    'createLeague',
    `name: "Saturday", teams: [{ name: "Owls" }, { name: "Toads" }, { name: "Wrens" }],
     settings: { boards: 1, stages: [{ format: SWISS, rounds: 3, tieBreaks: [MATCH_POINTS, SONNEBORN_BERGER] }] }`,
    '... on League { address currentSeason { id teams { invitations { captainToken } } } }',
  );
  // Only Owls have a player, so they win by forfeit and the others' fixture is a double forfeit.
  await command(
    await member(browser, 'Oscar'),
    'joinTeam',
    `token: "${season.teams[0].invitations.captainToken}"`,
  );
  await command(page, 'startSeason', `seasonId: "${season.id}"`);
  await visit(page, `/leagues/${address}/seasons/1`);

  async function playRound(number: number) {
    await page.getByRole('heading', { name: `Round ${number}` }).waitFor();
    await page.getByRole('link', { name: 'Line-ups due' }).waitFor();
    const { fixture } = await ask(
      page,
      `{ season(id: "${season.id}") { fixture(number: ${number}) { id } } }`,
    );
    await command(page, 'closeLineUps', `fixtureId: "${fixture.id}"`);
  }
  await playRound(1);
  await playRound(2);
  await playRound(3);
  await table(page)
    .getByRole('row', { name: /Title place 1 Place settled.*Owls Title won/ })
    .waitFor();

  await page.getByText('Why this order?').click();
  await page.getByText('Ahead on match points, 6 to 2.').click();
  const points = page.getByRole('table', { name: 'Owls: match points' });
  expect(await points.innerText()).toMatch(/Bye\s+2[^]*Total\s+6/);
  await expectAccessible(page);

  await table(page).getByRole('link', { name: '6', exact: true }).click();
  const sum = await page.getByRole('table', { name: 'Sonneborn-Berger' }).innerText();
  expect(sum).toMatch(/Bye: counts as an opponent with the team’s own 6 match points, × 2 taken\s+12/);
  expect(sum).toMatch(/Beat Toads by forfeit: counts as an opponent[^]*Total\s+36/);
  await expectAccessible(page);
}, 120_000);

it('shows a penalty, leaves out a struck team, and keeps an open working up to date', async () => {
  const page = await member(browser, 'Opal', PHONE);
  const { address, currentSeason: season } = await command(
    page,
    'createLeague',
    `name: "County", teams: [${[...'ABCDEF'].map((name) => `{ name: "Team ${name}" }`)}],
     settings: { boards: 1 }`,
    '... on League { address currentSeason { id teams { id } } }',
  );
  const mishap = (what: string) =>
    command(page, 'recordSeasonMishap', `seasonId: "${season.id}", mishap: { ${what} }, reason: "As agreed"`);
  await command(page, 'startSeason', `seasonId: "${season.id}"`);
  await mishap(`penalty: { teamId: "${season.teams[0].id}", matchPoints: 1, boardPoints: 0.5 }`);
  await mishap(`withdraw: "${season.teams[5].id}"`);

  await visit(page, `/leagues/${address}/seasons/1`);
  await table(page).getByText('Penalty: 1 match point and ½ board point taken off.').waitFor();
  expect((await standings(page)).map(([name]) => name.at(-1)).join('')).toBe('BCDEA');
  await page.getByText('Why this order?').click();
  await page.getByText('Ahead on match points, 0 to −1.').click();
  const working = page.getByRole('table', { name: 'Team A: match points' });
  await working.getByRole('row', { name: 'Total −1' }).waitFor();
  await mishap(`penalty: { teamId: "${season.teams[0].id}", matchPoints: 2 }`);
  await working.getByRole('row', { name: 'Total −3' }).waitFor();
  await expectAccessible(page);
}, 120_000);
