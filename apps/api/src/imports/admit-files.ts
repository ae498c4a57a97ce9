import type { IncomingMessage, ServerResponse } from 'node:http';
import { PayloadTooLargeException } from '@nestjs/common';
import type { NestNodeApplication } from '@nestjs/platform-node';
import { MOST_FILE_BYTES } from '@spellkeeper/sheets';
import { z } from 'zod';
import type { Accounts } from '../accounts/accounts';
import { MOST_REQUEST_BYTES } from '../graphql/limits';

type Next = (error?: unknown) => void;

const MOST_WITH_FILE = MOST_REQUEST_BYTES + Math.ceil(MOST_FILE_BYTES / 3) * 4;

const WITH_FILE = z.looseObject({
  variables: z.looseObject({ file: z.partialRecord(z.enum(['text', 'base64']), z.string().nullable()) }),
});

/** Lets a request pass the usual limit on size, if its sender has an account and all of the excess is `$file`. */
export function admitFiles(nest: NestNodeApplication, accounts: Accounts): void {
  const admitted = new WeakSet<IncomingMessage>();
  nest.use((request: IncomingMessage, _: ServerResponse, next: Next) => {
    const { 'content-length': length = 0, 'content-type': type } = request.headers;
    if (Number(length) <= MOST_REQUEST_BYTES || !type?.startsWith('application/json')) return next();
    accounts.identify(request.headers).then((actor) => {
      if (actor?.roles.includes('member')) admitted.add(request);
      next();
    }, next);
  });
  nest.useBodyParser('json', {
    limit: MOST_WITH_FILE,
    type: (request: IncomingMessage) => admitted.has(request),
  });
  nest.use((request: IncomingMessage & { body?: unknown }, _: ServerResponse, next: Next) => {
    if (!admitted.has(request) || isSmallButForFile(request.body)) return next();
    next(new PayloadTooLargeException('Only a variable named $file can make a request this large.'));
  });
}

function isSmallButForFile(body: unknown): boolean {
  const { data } = WITH_FILE.safeParse(body);
  const rest = data && JSON.stringify({ ...data, variables: { ...data.variables, file: null } });
  return rest !== undefined && rest.length <= MOST_REQUEST_BYTES;
}
