import { once } from 'node:events';
import { createServer } from 'node:http';
import { SESSION_COOKIE } from '../accounts/auth';
import { eventually } from '../testing/eventually';
import { sharingRefreshes } from './shared-refreshes';

/** A site whose renderings wait to be let go, and then say what they saw when they began. */
async function startSite() {
  const site = {
    score: 0,
    arrived: 0,
    renderings: [],
    finish: () => site.renderings.forEach((end) => end()),
  };
  const shared = sharingRefreshes({
    async handle({ url, headers }, response) {
      const page = `${url} ${site.score} ${headers.cookie ?? 'nobody'}`;
      site.renderings.push(() => response.writableEnded || response.end(page));
    },
    close: async () => undefined,
  });
  const server = createServer((request, response) => {
    site.arrived++;
    void shared.handle(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const ask = async (path, headers, signal?) =>
    (await fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers, signal })).text();
  const close = () => (server.closeAllConnections(), server.close());
  return Object.assign(site, { ask, close });
}

let site;
beforeEach(async () => (site = await startSite()));
afterEach(() => site.close());

const rendered = (count) => eventually(async () => expect(site.renderings).toHaveLength(count));

it('renders once for all who ask during another rendering, and never gives them that older one', async () => {
  const leaving = new AbortController();
  const first = site.ask('/leagues/a', { rsc: '1' });
  await rendered(1);
  site.score = 1;
  const left = site.ask('/leagues/a', { rsc: '1' }, leaving.signal).catch(() => 'left');
  const later = Array.from({ length: 20 }, () => site.ask('/leagues/a', { rsc: '1', cookie: 'other=site' }));
  // With the first, and the server's own request for it.
  await eventually(async () => expect(site.arrived).toBe(23));
  leaving.abort();
  site.finish();
  await rendered(2);
  site.finish();

  expect([await first, await left]).toEqual(['/leagues/a 0 nobody', 'left']);
  expect(await Promise.all(later)).toEqual(Array(20).fill('/leagues/a 1 nobody'));
  expect(site.renderings).toHaveLength(2);
});

it('shares nothing between pages, with anyone signed in, or of a whole page', async () => {
  const [ann, bo] = ['ann', 'bo'].map((name) => `${SESSION_COOKIE}=${name}`);
  const answers = Promise.all([
    site.ask('/leagues/a', { rsc: '1' }),
    site.ask('/leagues/b', { rsc: '1' }),
    site.ask('/leagues/a', { rsc: '1', 'next-router-state-tree': 'another' }),
    site.ask('/leagues/a', { rsc: '1', cookie: ann }),
    site.ask('/leagues/a', { rsc: '1', cookie: bo }),
    site.ask('/leagues/a', {}),
    site.ask('/leagues/a', {}),
  ]);
  await rendered(7);
  site.finish();
  expect((await answers).slice(3, 5)).toEqual([`/leagues/a 0 ${ann}`, `/leagues/a 0 ${bo}`]);
});
