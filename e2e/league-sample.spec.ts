import { expectAccessible } from './testing/accessibility';
import { visit } from './testing/browser';
import { openSample } from './testing/organising';
import { confirm, heading, link, signUp, watchForReload } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser('--demo');

it('shows the sample league being played, with scores that move by themselves', async () => {
  const page = await browser.visitor();
  await openSample(page);
  await link(page, 'Watch a live game').waitFor();
  await link(page, /In play/)
    .first()
    .click();
  const board = page.getByRole('region', { name: 'Board 1' });
  await board.getByText(/^Latest: /).waitFor();
  const stayed = await watchForReload(page);
  const before = await board.getByRole('link').allInnerTexts();
  await board
    .getByRole('link', { name: new RegExp(`^(?!(${before.join('|')})$)\\d+$`) })
    .first()
    .waitFor();
  await stayed();
  await expectAccessible(page);
});

it('makes an administrator from the one-time link, who can hide the sample league and show it again', async () => {
  const visitor = await browser.visitor();
  await openSample(visitor);
  const sample = visitor.url();
  const setupLink = await site.setupLink();
  const admin = await browser.visitor();
  await visit(admin, setupLink);
  await expectAccessible(admin);
  await signUp(admin, 'Ada');
  await heading(admin, 'You are the administrator').waitFor();
  await expectAccessible(admin);
  await visit(visitor, setupLink);
  await heading(visitor, 'This site has its administrator').waitFor();

  await button(admin, 'Hide the sample league').click();
  await button(admin, 'Show the sample league').waitFor();
  await visit(visitor, '/');
  await link(visitor, 'See the leagues').click();
  await visitor.getByText('No leagues yet').waitFor();
  expect((await visitor.request.get(sample)).status()).toBe(404);
  expect((await admin.request.get(sample)).status()).toBe(200);

  await button(admin, 'Show the sample league').click();
  await button(admin, 'Hide the sample league').waitFor();
  expect((await visitor.request.get(sample)).status()).toBe(200);

  await link(admin, 'How the server is doing').click();
  await confirm(admin, 'Rebuild', 'Rebuild them');
  await button(admin, 'Rebuild').waitFor();
  await button(admin, 'Back up now').click();
  await admin.getByRole('list', { name: 'Backups' }).getByText('Asked for').waitFor();
  await expectAccessible(admin);
  expect((await visitor.request.get(sample)).status()).toBe(200);
}, 120_000);
