const PREFIX = 'scoring:';
const MOST_COPIES = 3;
const BUILT_FILE = /\/_next\/static\/[\w./~-]+\.(?:js|css|woff2)/g;

/** Not `serviceWorker.ready`, which never comes to a page that was first loaded outside the worker's scope. */
async function activation({ active, waiting, installing }: ServiceWorkerRegistration): Promise<boolean> {
  const worker = active ?? waiting ?? installing;
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  return worker?.state === 'activated';
}

/**
 * Keeps this page and all that it needs for public/scoring-worker.js to serve. False on plain HTTP, where browsers
 * allow no such thing.
 */
export async function keepOfflineCopy(sheet: string, alsoNeeded: readonly string[]): Promise<boolean> {
  if (!('serviceWorker' in navigator)) return false;
  const registration = await navigator.serviceWorker.register('/scoring-worker.js', { scope: '/score/' });
  const page = await fetch(location.pathname);
  if (!page.ok) return false;
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  const built = [await page.clone().text(), ...loaded].join(' ').match(BUILT_FILE) ?? [];

  const copy = await caches.open(PREFIX + sheet);
  await copy.addAll([...new Set(['/icon.svg', ...built, ...alsoNeeded])]);
  // Last, so that no page is ever served without its files.
  await copy.put(location.pathname, page);
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + sheet);
  await Promise.all(others.slice(0, 1 - MOST_COPIES).map((name) => caches.delete(name)));
  return activation(registration);
}

export async function dropOfflineCopy(sheet: string): Promise<void> {
  if ('serviceWorker' in navigator) await caches.delete(PREFIX + sheet);
}
