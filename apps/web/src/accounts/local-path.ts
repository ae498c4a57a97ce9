const HERE = 'http://here.invalid';

/** `next` if it is a path on this site, and otherwise the home page, so that a link cannot send anyone elsewhere. */
export function localPath(next: string | undefined): string {
  if (!next?.startsWith('/') || !URL.canParse(next, HERE)) return '/';
  const { origin, pathname, search, hash } = new URL(next, HERE);
  return origin === HERE && !pathname.startsWith('//') ? pathname + search + hash : '/';
}
