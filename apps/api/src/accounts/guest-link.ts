import type { PrismaClient } from '@spellkeeper/database';

export interface GuestLink {
  /** Both are ids of the User table. */
  readonly guestId: string;
  readonly accountId: string;
  readonly isNewAccount: boolean;
}

/**
 * Hands a guest's games to the account that they have signed up for or in to, and ends the guest.
 * A new account carries on under the guest's player id; an old one keeps its own, and answers to both.
 */
export function linkGuest(
  prisma: PrismaClient,
  { guestId, accountId, isNewAccount }: GuestLink,
): Promise<void> {
  return prisma.$transaction(async ({ user, name }) => {
    const guest = await user.findUnique({ where: { id: guestId } });
    // Of two tabs that sign in at once, only the one that deletes the guest goes on.
    const deleted = await user.deleteMany({ where: { id: guestId } });
    if (!guest || deleted.count === 0) return;

    const account = await user.findUniqueOrThrow({ where: { id: accountId } });
    const { value } = await name.findUniqueOrThrow({ where: { id: account.playerId } });
    await name.update({ where: { id: guest.playerId }, data: { value } });
    if (isNewAccount) await name.delete({ where: { id: account.playerId } });
    await user.update({
      where: { id: accountId },
      data: isNewAccount ? { playerId: guest.playerId } : { guestPlayerIds: { push: guest.playerId } },
    });
  });
}
