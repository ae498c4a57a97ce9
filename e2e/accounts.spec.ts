import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { joinByLink, openFriendly } from './testing/friendly';
import { confirm, heading, link, PASSWORD, problem, signIn, signUp, watchForReload } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser();

it('keeps a guest’s game when they sign up, and shows it on another device', async () => {
  const guest = await browser.visitor(PHONE);
  await visit(guest, '/');
  await button(guest, 'Play now against a bot').click();
  await button(guest, 'Roll the dice').waitFor();
  const game = guest.url();

  await link(guest, 'My turn').click();
  await heading(guest, '1 thing is waiting for you').waitFor();
  await expectAccessible(guest);
  await link(guest, 'Sign up and keep my games').click();
  await guest.getByText('The games that you have played as a guest are kept').waitFor();
  await expectAccessible(guest);
  const email = await signUp(guest, 'Gwen');
  await guest.waitForURL('**/my-turn');

  const laptop = await browser.visitor();
  await visit(laptop, '/sign-in');
  await signIn(laptop, email);
  await heading(laptop, 'Gwen').waitFor();
  await expectAccessible(laptop);
  await link(laptop, /^Against/).click();
  await button(laptop, 'Roll the dice').waitFor();
  expect(laptop.url()).toBe(game);
});

it('keeps My turn fresh without a reload', async () => {
  const [host, friend] = [await browser.visitor(), await browser.visitor()];
  const game = await openFriendly(host, 'Hal', { people: 2 });
  await visit(host, '/my-turn');
  await link(host, /Waiting for an opponent/).waitFor();
  const stayed = await watchForReload(host);
  await joinByLink(friend, game, 'Fay');
  await link(host, /Against Fay/).waitFor();
  await stayed();
});

it('changes a name and a password, signs out, and returns to where signing in began', async () => {
  browser.expectErrors(/status of 40[01].*\/api\/auth\//);
  const page = await browser.visitor();
  await visit(page, '/sign-in?next=/account');
  await page.getByLabel('I am new here').check();
  const email = await signUp(page, 'Pat');

  await page.getByLabel('Your name').fill('Patience');
  await button(page, 'Save').click();
  await link(page, 'Account: Patience').waitFor();
  await page.getByLabel('Present password').fill('not the password');
  await page.getByLabel('New password').fill('another long password');
  await button(page, 'Change the password').click();
  expect(await problem(page)).toMatch(/password/);
  await expectAccessible(page);
  await page.getByLabel('Present password').fill(PASSWORD);
  await button(page, 'Change the password').click();
  await page.getByText('Your password has been changed.').waitFor();
  await button(page, 'Sign out').click();
  await heading(page, 'Take a seat').waitFor();

  await link(page, 'Rules').click();
  await heading(page, 'How to play Wxyzaerds').waitFor();
  await link(page, 'Sign in').click();
  await signIn(page, email);
  expect(await problem(page)).toMatch(/password/);
  await signIn(page, email, 'another long password');
  await page.waitForURL('**/rules/wxyzaerds');
  await link(page, 'Account: Patience').waitFor();
});

it('lets in someone who forgot their password by an administrator’s link, and makes and revokes an API token', async () => {
  const [administrator, page] = [await browser.visitor(), await browser.visitor(PHONE)];
  await visit(administrator, await site.setupLink());
  await signUp(administrator, 'Adele');
  await visit(page, '/sign-in?next=/account');
  await page.getByLabel('I am new here').check();
  const email = await signUp(page, 'Fern');
  await page.context().clearCookies();
  await visit(page, '/forgotten-password');
  await page.getByText('This site sends no e-mail').waitFor();

  await administrator.getByLabel('The address that they sign in with').fill(email);
  await button(administrator, 'Make a link').click();
  const reset = await administrator.getByLabel('Link for Fern').inputValue();
  await visit(page, reset);
  await page.getByLabel('New password').fill('a password to remember');
  await button(page, 'Save it and sign in').click();
  await link(page, 'Account: Fern').waitFor();
  await visit(administrator, reset);
  await heading(administrator, 'This link does not work').waitFor();

  await page.getByLabel('What the token is for').fill('Scoreboard');
  await button(page, 'Make a token').click();
  const token = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await page.keyboard.press('Escape');
  async function askWithToken() {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const body = JSON.stringify({ query: '{ viewer { email } }' });
    return (await fetch(`${site.url}/graphql`, { method: 'POST', headers, body })).text();
  }
  expect(await askWithToken()).toContain(email);
  await confirm(page, 'Revoke', 'Revoke it');
  expect(await askWithToken()).not.toContain(email);
});

it('goes home after signing in when asked to go anywhere but a path on this site', async () => {
  const page = await browser.visitor();
  await visit(page, `/sign-in?next=${encodeURIComponent(`${site.url.replace('http:', '')}/leagues`)}`);
  await page.getByLabel('I am new here').check();
  await signUp(page, 'Nia');
  await heading(page, 'Nothing is waiting for you').waitFor();
  expect(new URL(page.url()).pathname).toBe('/');
});

it('has a manifest and icons that the page’s security policy lets a phone load', async () => {
  const page = await browser.visitor(PHONE);
  await visit(page, '/sign-in');
  // As the browser itself fetches it, under the page's policy.
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data!);
  expect(icons).not.toEqual([]);
  for (const { src, sizes } of icons) {
    const drawn = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, src);
    expect(drawn).toBe(sizes);
  }
});
