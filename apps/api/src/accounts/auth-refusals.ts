import type { Refusal } from '@spellkeeper/decider';
import { SIGNED_OUT } from '../policy/policy';
import { PASSWORD_LENGTH } from './auth';

export const BAD_EMAIL: Refusal = { code: 'bad-email', message: 'That is not an e-mail address.' };
export const CROSS_ORIGIN = { code: 'cross-origin', message: 'That request did not come from this site.' };
export const MALFORMED: Refusal = {
  code: 'bad-request',
  message: 'That request is not the JSON that this address takes.',
};
export const PASSWORD_TOO_SHORT: Refusal = {
  code: 'password-too-short',
  message: `A password needs at least ${PASSWORD_LENGTH.shortest} characters.`,
};
export const PASSWORD_TOO_LONG: Refusal = {
  code: 'password-too-long',
  message: `A password can be at most ${PASSWORD_LENGTH.longest} characters long.`,
};

/** better-auth's errors by their codes, in the form and voice of every other refusal. */
const REFUSALS: Readonly<Record<string, Refusal>> = {
  INVALID_EMAIL: BAD_EMAIL,
  INVALID_EMAIL_OR_PASSWORD: {
    code: 'wrong-password',
    message: 'That e-mail address and password do not match.',
  },
  INVALID_PASSWORD: { code: 'wrong-password', message: 'That is not your present password.' },
  PASSWORD_TOO_SHORT,
  PASSWORD_TOO_LONG,
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: {
    code: 'email-taken',
    message: 'That e-mail address already has an account. Sign in instead.',
  },
  FAILED_TO_CREATE_USER: { code: 'sign-up-failed', message: 'The account could not be created. Try again.' },
  CREDENTIAL_ACCOUNT_NOT_FOUND: { code: 'forbidden', message: 'A guest has no password. Sign up first.' },
  UNAUTHORIZED: SIGNED_OUT.refusal,
  INVALID_ORIGIN: CROSS_ORIGIN,
  MISSING_OR_NULL_ORIGIN: CROSS_ORIGIN,
  CROSS_SITE_NAVIGATION_LOGIN_BLOCKED: CROSS_ORIGIN,
};

export function refusalResponse(status: number, refusal: Refusal): Response {
  return Response.json(refusal, { status });
}

/** Rewords a failed response. */
export async function reworded(response: Response): Promise<Response> {
  if (response.status >= 500) {
    return refusalResponse(500, {
      code: 'server-fault',
      message: 'Something went wrong on the server. Try again.',
    });
  }
  const { code = '', message = '' }: Partial<Refusal> = JSON.parse(await response.text());
  const isOurs = /^[a-z-]+$/.test(code);
  return refusalResponse(response.status, isOurs ? { code, message } : (REFUSALS[code] ?? MALFORMED));
}
