import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { DESKTOP, PHONE, visit } from './testing/browser';
import { ask, inOrderOfPlay, loadedDice } from './testing/friendly';
import { button, playToEnd, result, roll, wordBox } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser();

async function member(name: string, device = DESKTOP): Promise<Page> {
  const page = await browser.visitor(device);
  const data = { name, email: `${name}@example.org`, password: randomUUID() };
  await page.request.post('/api/auth/sign-up/email', { data, headers: { origin: site.url } });
  return page;
}

const commandId = () => `commandId: "${randomUUID()}"`;

/** A season of two teams, whose one fixture falls to the organiser to moderate. Gives its board's address. */
async function openBoard(organiser: Page, players: Page[]): Promise<string> {
  const { address, currentSeason: season } = await ask(
    organiser,
    `mutation ($settings: SeasonSettingsInput) {
      createLeague(${commandId()}, name: "Coven Cup", settings: $settings, teams: [{ name: "Owls" }, { name: "Toads" }]) {
        ... on League { address currentSeason { id teams { invitations { captainToken } } } }
      }
    }`,
    { settings: { boards: 1, hands: 1, options: { diceSet: loadedDice('WANDOGHEX') } } },
  );
  for (const [team, page] of players.entries()) {
    const token = season.teams[team].invitations.captainToken;
    await ask(page, `mutation { joinTeam(${commandId()}, token: "${token}") { __typename } }`);
  }
  await ask(organiser, `mutation { startSeason(${commandId()}, seasonId: "${season.id}") { __typename } }`);
  for (;;) {
    const { currentSeason } = await ask(
      organiser,
      `{ league(address: "${address}") { currentSeason { fixture(number: 1) { id boards { game { id } } } } } }`,
    );
    const { id, boards } = currentSeason.fixture;
    if (boards[0]?.game) return `/games/${boards[0].game.id}`;
    await ask(organiser, `mutation { closeLineUps(${commandId()}, fixtureId: "${id}") { __typename } }`);
  }
}

it('lets the Moderator start a board without an absentee, and rule on a claim', async () => {
  const [moderator, ann, bo] = [await member('Mod'), await member('Ann', PHONE), await member('Bo')];
  const address = await openBoard(moderator, [ann, bo]);
  await visit(ann, address);
  await button(ann, 'Ready').click();
  await visit(moderator, address);
  await moderator.getByRole('heading', { name: 'Waiting for Bo', exact: true }).waitFor();
  await expectAccessible(moderator);
  await button(moderator, 'Start without waiting').click();
  await button(moderator, 'Start now').click();
  await moderator.getByRole('region', { name: 'The table' }).waitFor();

  await visit(bo, address);
  const [first, second] = await inOrderOfPlay(ann, bo);
  await roll(first);
  await wordBox(first).pressSequentially('gnox');
  await button(first, 'Claim').click();
  await button(first, /as a Wizard Word/).click();
  await button(second, 'Reject').click();
  await moderator.getByText('objected. Waiting for the Moderator.').waitFor();
  expect(await moderator.title()).toContain('Your turn');
  await expectAccessible(ann);
  await button(moderator, 'Accept as Moderator').click();

  await playToEnd(ann, bo);
  await result(first).getByRole('heading', { name: 'You won!' }).waitFor();
  await result(moderator).getByText('for Owls').waitFor();
  await result(ann).getByRole('link', { name: 'Back to the fixture' }).click();
  await ann.waitForURL('**/leagues/coven-cup/seasons/1/fixtures/1');
});
