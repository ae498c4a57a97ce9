import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type BrowserContext, type BrowserContextOptions, type Page } from 'playwright-core';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

// The shell has no windows to draw, and takes a third less processor time.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome'];

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const found = process.env.CHROMIUM ?? onPath;
  if (!found)
    throw new Error('The browser tests need Chromium. Put it on PATH, or set CHROMIUM to its path.');
  return found;
}

export type Browser = Awaited<ReturnType<typeof openBrowser>>;

/** Chromium, pointed at a site. Call `endVisits` after each test, and `close` after all. */
export async function openBrowser(url: string) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  let contexts: BrowserContext[] = [];
  let faults: string[] = [];
  let expected: RegExp[] = [];

  return {
    url,

    /** A new person, with cookies of their own. `page.context().newPage()` is their second tab. */
    async visitor(options: BrowserContextOptions = DESKTOP): Promise<Page> {
      const context = await browser.newContext({ baseURL: url, reducedMotion: 'reduce', ...options });
      contexts.push(context);
      context.setDefaultTimeout(20_000);
      context.on('console', (message) => {
        if (message.type() === 'error') faults.push(`${message.text()} (${message.location().url})`);
      });
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      context.on('request', (request) => {
        if (!request.url().startsWith(url)) faults.push(`Loaded from another host: ${request.url()}`);
      });
      return context.newPage();
    },

    /** For a test that causes console errors on purpose, as by stopping the server. */
    expectErrors(pattern: RegExp) {
      expected.push(pattern);
    },

    /** Closes every page, and fails if any logged an error or asked another host for anything. */
    async endVisits() {
      const unexpected = faults.filter((fault) => !expected.some((pattern) => pattern.test(fault)));
      await Promise.all(contexts.map((context) => context.close()));
      [contexts, faults, expected] = [[], [], []];
      if (unexpected.length > 0) throw new Error(`The browser reported:\n${unexpected.join('\n')}`);
    },

    close: () => browser.close(),
  };
}

/** Goes to a page, and waits until its buttons work. */
export async function visit(page: Page, path: string) {
  await page.goto(path);
  await page.locator('[data-hydrated]').waitFor({ state: 'attached' });
}
