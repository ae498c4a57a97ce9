import type { IncomingMessage, ServerResponse } from 'node:http';
import type { NestNodeApplication } from '@nestjs/platform-node';
import { Overloaded } from '@spellkeeper/ledger';
import { MOST_FILE_BYTES } from '@spellkeeper/sheets';
import { z } from 'zod';
import type { Accounts } from '../accounts/accounts';
import { MOST_REQUEST_BYTES } from '../graphql/limits';
import { Occupancy } from '../limits/occupancy';
import { UPLOAD_BYTES_A_PERSON } from '../limits/shares';
import { TooMany } from '../limits/too-many';
import { turnAway } from '../limits/turn-away';
import { MOST_UPLOAD_BYTES } from '../operations/capacity';

type Next = (error?: unknown) => void;

const MOST_WITH_FILE = MOST_REQUEST_BYTES + Math.ceil(MOST_FILE_BYTES / 3) * 4;

const WITH_FILE = z.looseObject({
  variables: z.looseObject({ file: z.partialRecord(z.enum(['text', 'base64']), z.string().nullable()) }),
});

const STILL_SENDING = new TooMany('Your other files are still being read.', 5);
const NOT_A_FILE = {
  status: 413,
  code: 'BAD_REQUEST',
  message: 'Only a variable named $file can make a request this large.',
};

/** Lets a request pass the usual limit on size, if its sender has an account and all of the excess is `$file`. */
export function admitFiles(nest: NestNodeApplication, accounts: Accounts): void {
  const admitted = new WeakSet<IncomingMessage>();
  const eachPerson = new Occupancy(UPLOAD_BYTES_A_PERSON);
  const everyone = new Occupancy(MOST_UPLOAD_BYTES);

  /** A file is held in memory several times over while it is read, so room is set aside before any of it is. */
  async function admit(request: IncomingMessage, response: ServerResponse, bytes: number): Promise<void> {
    const actor = await accounts.identify(request.headers);
    if (!actor?.roles.includes('member') || response.closed) return;
    const own = eachPerson.take(actor.id, bytes);
    if (!own) throw STILL_SENDING;
    response.once('close', own);
    const shared = everyone.take('', bytes);
    if (!shared) throw new Overloaded();
    response.once('close', shared);
    admitted.add(request);
  }

  nest.use((request: IncomingMessage, response: ServerResponse, next: Next) => {
    const { 'content-length': length = 0, 'content-type': type } = request.headers;
    const bytes = Number(length);
    const mayBeFile = bytes > MOST_REQUEST_BYTES && bytes <= MOST_WITH_FILE;
    if (!mayBeFile || !type?.startsWith('application/json')) return next();
    admit(request, response, bytes).then(() => next(), next);
  });
  nest.useBodyParser('json', {
    limit: MOST_WITH_FILE,
    inflate: false,
    type: (request: IncomingMessage) => admitted.has(request),
  });
  nest.use((request: IncomingMessage & { body?: unknown }, response: ServerResponse, next: Next) => {
    if (!admitted.has(request) || isSmallButForFile(request.body)) return next();
    turnAway(request, response, NOT_A_FILE);
  });
}

function isSmallButForFile(body: unknown): boolean {
  const { data } = WITH_FILE.safeParse(body);
  const rest = data && JSON.stringify({ ...data, variables: { ...data.variables, file: null } });
  return rest !== undefined && rest.length <= MOST_REQUEST_BYTES;
}
