import { openBrowser, type Browser } from './browser';
import { startSite, type Site } from './site';

/** Gives a test file one site and one browser, which are there once its tests begin. */
export function siteAndBrowser(...startOptions: string[]): { site: Site; browser: Browser } {
  const site = {} as Site;
  const browser = {} as Browser;
  beforeAll(async () => {
    Object.assign(site, await startSite(...startOptions));
    Object.assign(browser, await openBrowser(site.url));
  });
  afterEach(() => browser.endVisits());
  afterAll(() => Promise.all([browser.close?.(), site.stop?.()]));
  return { site, browser };
}
