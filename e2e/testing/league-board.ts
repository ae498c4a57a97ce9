import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { DESKTOP, type Browser } from './browser';
import { ask } from './friendly';

export async function member(browser: Browser, name: string, device = DESKTOP): Promise<Page> {
  const page = await browser.visitor(device);
  const data = { name, email: `${name}@example.org`, password: randomUUID() };
  await page.request.post('/api/auth/sign-up/email', { data, headers: { origin: browser.url } });
  return page;
}

const commandId = () => `commandId: "${randomUUID()}"`;

/** Sends a mutation as a page's visitor, with its arguments written out. */
export const command = (page: Page, name: string, args: string, fields = '__typename') =>
  ask(page, `mutation { ${name}(${commandId()}, ${args}) { ${fields} } }`);

/** A season of two teams, whose one fixture falls to the organiser to moderate. Gives its board's address. */
export async function openBoard(organiser: Page, teams: Page[][], settings: object): Promise<string> {
  const { address, currentSeason: season } = await ask(
    organiser,
    `mutation ($settings: SeasonSettingsInput) {
      createLeague(${commandId()}, name: "Coven Cup", settings: $settings, teams: [{ name: "Owls" }, { name: "Toads" }]) {
        ... on League { address currentSeason { id teams { invitations { captainToken playerToken } } } }
      }
    }`,
    { settings },
  );
  for (const [team, players] of teams.entries()) {
    const { captainToken, playerToken } = season.teams[team].invitations;
    for (const page of players) {
      const token = page === players[0] ? captainToken : playerToken;
      await ask(page, `mutation { joinTeam(${commandId()}, token: "${token}") { __typename } }`);
    }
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
