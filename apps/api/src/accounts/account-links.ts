import type { Prisma, User } from '@spellkeeper/database';
import { sha256 } from '@spellkeeper/digest';
import { newToken } from './new-token';

const HOUR = 60 * 60_000;

/** A link that is handed over has further to go than one that was just asked for. Anyone can ask, so neither replaces the other. */
const LINKS = {
  'mailed-reset': { page: '/reset-password', lastsMs: HOUR },
  'handed-reset': { page: '/reset-password', lastsMs: 24 * HOUR },
  confirm: { page: '/confirm-email', lastsMs: 7 * 24 * HOUR },
};

export type Purpose = keyof typeof LINKS;

export interface IssuedLink {
  /** From the site's root. */
  readonly path: string;
  readonly expiresAt: Date;
}

/** In place of any earlier one for the same purpose. Only its hash is stored. */
export async function issueLink(
  prisma: Prisma.TransactionClient,
  userId: string,
  purpose: Purpose,
): Promise<IssuedLink> {
  const { page, lastsMs } = LINKS[purpose];
  const token = newToken();
  const update = { hash: sha256(token), expiresAt: new Date(Date.now() + lastsMs) };
  await prisma.accountLink.upsert({
    where: { userId_purpose: { userId, purpose } },
    create: { ...update, userId, purpose },
    update,
  });
  return { path: `${page}?token=${token}`, expiresAt: update.expiresAt };
}

/** Picks out the link with this token, while it is good for one of these purposes. */
export function liveLink(token: string, purposes: readonly Purpose[]): Prisma.AccountLinkWhereInput {
  return { hash: sha256(token), purpose: { in: [...purposes] }, expiresAt: { gt: new Date() } };
}

export async function holderOf(
  prisma: Prisma.TransactionClient,
  link: Prisma.AccountLinkWhereInput,
): Promise<User | null> {
  return (await prisma.accountLink.findFirst({ where: link, include: { user: true } }))?.user ?? null;
}
