import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { ask } from './testing/friendly';
import { member } from './testing/league-board';
import { recordMishap } from './testing/mishaps';
import { invitation, standings, startSeason, table } from './testing/organising';
import { confirm, heading, link, signUp } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';
import { puzzleBoard, setPuzzle } from './testing/wordplay';

const { browser } = siteAndBrowser();
const SEASON = '/leagues/both-games/seasons/1';

const board = (page: Page, number: number) =>
  page.getByRole('region', { name: `Board ${number}`, exact: true });

async function joiner(name: string, invitation: string): Promise<Page> {
  const page = await member(browser, name, PHONE);
  const token = invitation.split('/').at(-1);
  await ask(page, `mutation { joinTeam(commandId: "${randomUUID()}", token: "${token}") { __typename } }`);
  return page;
}

it('sets up a league of both games, whose Moderator sets a puzzle, and takes its fixture to the table', async () => {
  const organiser = await browser.visitor();
  await visit(organiser, '/leagues/new');
  await signUp(organiser, 'Olive Organiser');
  await organiser.getByLabel('League name').fill('Both Games');
  await organiser.getByRole('textbox', { name: 'Teams', exact: true }).fill('Sun\nMoon');
  await organiser.getByLabel('Boards in a fixture').fill('1');
  await button(organiser, 'Add a Wordplay board').click();
  const wordplay = organiser.getByRole('group', { name: 'Board 2: Wordplay' });
  await wordplay.getByText('House rules').click();
  await wordplay.getByLabel('The fixture’s Moderator').check();
  await organiser.getByText('Each team needs 3 players, for 2 boards.').waitFor();
  await expectAccessible(organiser);
  await button(organiser, 'Create the league').click();
  await heading(organiser, 'Invite the teams').waitFor();

  const people: Record<string, Page> = {};
  for (const [team, names] of Object.entries({
    Sun: ['Sol', 'Ray', 'Dawn'],
    Moon: ['Luna', 'Selene', 'Io'],
  })) {
    const joining = await invitation(organiser, team, 'the captain');
    for (const name of names) people[name] = await joiner(name, joining);
  }
  const { Sol: captain, Ray: ray, Io: io } = people;
  await startSeason(organiser);
  await organiser.getByText(/^Board 2: Wordplay, with 2 players a side/).waitFor();

  await visit(captain, `${SEASON}/fixtures/1`);
  await captain.getByLabel('Board 2 (Wordplay), player 2').selectOption({ label: 'Sol' });
  await expectAccessible(captain);
  await button(captain, 'Hand in the line-up').click();
  await captain.getByText('Handed in.').waitFor();
  await visit(organiser, `${SEASON}/fixtures/1`);
  await confirm(organiser, 'Close the line-ups now', 'Close them');
  await board(organiser, 2).getByText('Ray and Sol').waitFor();
  await board(organiser, 1).getByRole('button', { name: 'Record a forfeit' }).click();
  await organiser.getByRole('dialog').getByLabel('Moon').check();
  await recordMishap(organiser, 'Record the forfeit');
  await board(organiser, 1).getByText('Forfeited').waitFor();

  await board(organiser, 2).getByRole('link', { name: 'Watch' }).click();
  await organiser.waitForURL(/\/games\//);
  const game = new URL(organiser.url()).pathname;
  await visit(ray, game);
  await button(ray, 'Ready').click();
  await confirm(organiser, 'Start without waiting', 'Start now');
  await visit(organiser, `${SEASON}/fixtures/1`);
  await board(organiser, 2).getByRole('link', { name: 'Set a puzzle' }).waitFor();
  await expectAccessible(organiser);
  await link(organiser, 'My turn').click();
  await link(organiser, /Set a puzzle.*Sun v Moon, board 2/).click();
  await setPuzzle(organiser, 'Magic Carpet');

  await puzzleBoard(captain).waitFor();
  await expectAccessible(captain);
  // Even the person who set it is not sent the answer here: these pages are put on shared screens.
  for (const page of ['fixtures/1', 'projector']) {
    await visit(organiser, `${SEASON}/${page}`);
    expect(await organiser.content()).not.toMatch(/magic.carpet/i);
  }
  await link(organiser, /0–0 wins/).waitFor();
  await expectAccessible(organiser);

  await visit(organiser, `${SEASON}/organise`);
  await organiser.getByText('Change the settings').click();
  await wordplay.getByLabel('Short').check();
  expect(await organiser.getByLabel('How many boards').count()).toBe(0);
  await button(organiser, 'Save the settings').click();
  await organiser.getByText(/with 2 players a side · 1 round for each player/).waitFor();
  await expectAccessible(organiser);

  await visit(io, game);
  await confirm(io, 'Resign', 'Yes, resign');
  await board(captain, 2).getByText('MAGIC CARPET').waitFor();
  await visit(captain, SEASON);
  await table(captain).waitFor();
  await captain.getByText(/^Sun won the title/).waitFor();
  expect(await standings(captain)).toEqual([
    ['Sun', 2],
    ['Moon', 0],
  ]);
  await expectAccessible(captain);
}, 120_000);
