import type { Prisma } from '@spellkeeper/database';

/** Once a password has changed, nothing that was got with the old one may still open the account. */
export async function withdrawKeys(prisma: Prisma.TransactionClient, userId: string): Promise<void> {
  await prisma.apiToken.deleteMany({ where: { userId } });
  await prisma.accountLink.deleteMany({ where: { userId, purpose: { not: 'confirm' } } });
}
