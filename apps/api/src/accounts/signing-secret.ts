import { randomBytes } from 'node:crypto';
import type { PrismaClient } from '@spellkeeper/database';

const ID = 'cookie-signing-secret';

/** Made at the first start. Of instances that start together, the first to write wins and all read its value. */
export async function signingSecret(prisma: PrismaClient): Promise<string> {
  const data = { id: ID, value: randomBytes(32).toString('base64url') };
  await prisma.secret.createMany({ data, skipDuplicates: true });
  return (await prisma.secret.findUniqueOrThrow({ where: { id: ID } })).value;
}
