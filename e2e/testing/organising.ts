import type { Page } from 'playwright-core';
import { visit } from './browser';
import { confirm, heading, link, signUp } from './people';
import { button } from './playing';

interface Plan {
  readonly name: string;
  readonly teams: string[];
  readonly boards: number;
  readonly hands?: number;
}

export const table = (page: Page) => page.getByRole('table', { name: 'League table' });
export const entrant = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export async function openTab(page: Page, name: string) {
  const tab = page.getByRole('navigation', { name: 'Season' }).getByRole('link', { name, exact: true });
  const path = await tab.getAttribute('href');
  await tab.click();
  await page.waitForURL(`**${path}`);
}

/** Signs up as an organiser and creates a league. Gives its season's address. */
export async function createLeague(page: Page, { name, teams, boards, hands = 1 }: Plan): Promise<string> {
  await visit(page, '/leagues/new');
  await signUp(page, 'Olive Organiser');
  await page.getByLabel('League name').fill(name);
  await page.getByRole('textbox', { name: 'Teams', exact: true }).fill(teams.join('\n'));
  await page.getByLabel('Boards in a fixture').fill(String(boards));
  await page.getByLabel('Hands for each player').fill(String(hands));
  await button(page, 'Create the league').click();
  await heading(page, 'Invite the teams').waitFor();
  return new URL(page.url()).pathname.replace('/organise', '');
}

export function invitation(organiser: Page, team: string, whom: 'the captain' | 'players'): Promise<string> {
  return entrant(organiser, team).getByLabel(`Link for ${whom}`).inputValue();
}

export async function startSeason(organiser: Page) {
  await confirm(organiser, 'Start the season', 'Draw the fixtures and start');
  await table(organiser).waitFor();
}

/** Each team's match points, in the order of the table. */
export function standings(page: Page): Promise<[string, number][]> {
  return table(page)
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row): [string, number] => [
        row.querySelector('th a')!.textContent!,
        Number(row.querySelector('td a:not([tabindex])[href*="/teams/"]')!.textContent),
      ]),
    );
}

export async function openSample(page: Page) {
  await visit(page, '/');
  await link(page, 'See a sample league').click();
  await table(page).waitFor();
  await page.getByText('Sample, played by bots').waitFor();
}
