// Lets a scoring page open with no network. The page itself fills the caches: see src/table/offline-copy.ts.

/** A hall's network more often hangs than fails. */
const PATIENCE_MS = 4000;

async function freshIfPossible(request) {
  const fresh = fetch(request);
  const kept = await caches.match(request, { ignoreSearch: true, ignoreVary: true });
  if (!kept) return fresh;
  const answered = fresh.then(
    (response) => (response.status >= 500 ? kept : response),
    () => kept,
  );
  return Promise.race([answered, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

/** Its address changes whenever its content does, so a copy is never stale. */
async function lastingFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener('install', () => skipWaiting());

addEventListener('fetch', (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.mode === 'navigate' || path === '/icon.svg') event.respondWith(freshIfPossible(request));
  else if (/^\/(_next\/static|api\/word-lists)\//.test(path)) event.respondWith(lastingFile(request));
});
