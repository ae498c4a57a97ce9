import { randomBytes } from 'node:crypto';
import type { PrismaClient } from '@spellkeeper/database';

/** Made when it is first needed. Of instances that need it together, the first to write wins and all read its value. */
export async function lastingSecret(prisma: PrismaClient, id: string, fresh: string): Promise<string> {
  await prisma.secret.createMany({ data: { id, value: fresh }, skipDuplicates: true });
  return (await prisma.secret.findUniqueOrThrow({ where: { id } })).value;
}

export function signingSecret(prisma: PrismaClient): Promise<string> {
  return lastingSecret(prisma, 'cookie-signing-secret', randomBytes(32).toString('base64url'));
}
