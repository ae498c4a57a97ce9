import { Failure, postJson } from './request';

/** Posts to the sign-in service, as in `authenticate('sign-out')`. Refresh the page afterwards. */
export async function authenticate(action: string, details: object = {}): Promise<void> {
  const { ok, body } = await postJson<{ message: string }>(`/api/auth/${action}`, details);
  if (!ok) throw new Failure(body.message);
}

/** Signs in as a guest, unless this browser is signed in already. */
export function ensureGuest(): Promise<void> {
  return authenticate('sign-in/anonymous');
}
