import pg from 'pg';
import type { Backend } from './backend';
import { codeOf, messageOf, StartupError } from './startup-error';

const BAD_ADDRESS =
  'DATABASE_URL is not a PostgreSQL address. Write it as postgres://user:password@host:5432/database, percent-encoding any punctuation in the password.';

/** What we rely on, whatever the server's own defaults. */
const SETTINGS = [
  // A statement that has waited for a lock must then see what the holder wrote.
  'default_transaction_isolation=read\\ committed',
  // Accounts and jobs must be on disk when we are told that they are, as events must.
  'synchronous_commit=on',
  // A frozen process must not hold a read model's lock for ever.
  'idle_in_transaction_session_timeout=120s',
  // The driver and Prisma read dates in no other style.
  'datestyle=ISO',
];

/** A PostgreSQL server. No message repeats its address whole, since that holds the password. */
export function serverAt(url: string): Backend {
  const target = parse(url);
  // The driver would let the address's own options take the place of ours, and of the queue's.
  const [address, query] = url.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  const options = [...SETTINGS.map((setting) => `-c ${setting}`), ...parameters.getAll('options')].join(' ');
  parameters.delete('options');
  const connection = {
    connectionString: `${address}?${parameters}`,
    options,
    keepAlive: true,
    // The system would wait two hours before it looked for a server that has vanished.
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: 30_000,
  };
  return {
    connection,
    explain: (error) => new StartupError(describe(error, target), { cause: error }),
    stop: () => Promise.resolve(),
  };
}

/** Gives it back, if the driver can read it. */
export function checkServerUrl(url: string): string {
  parse(url);
  return url;
}

/** A client that never connects, which shows how the driver reads the address. */
function parse(url: string): pg.Client {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new StartupError(BAD_ADDRESS);
  try {
    return new pg.Client(url);
  } catch (error) {
    if (codeOf(error) === 'ERR_INVALID_URL') throw new StartupError(BAD_ADDRESS);
    throw new StartupError(`DATABASE_URL cannot be used: ${messageOf(error)}. Correct it and start again.`);
  }
}

function describe(error: unknown, { host, port, user, database }: pg.Client): string {
  const server = `PostgreSQL server at ${host}:${port}`;
  const code = codeOf(error);
  if (code === '28P01' || messageOf(error).includes('client password must be')) {
    return `The ${server} did not accept the password for the user "${user}". Correct the user or the password in DATABASE_URL.`;
  }
  if (code === '3D000') {
    return `The ${server} has no database named "${database}". Create it with createdb, or correct the name in DATABASE_URL.`;
  }
  if (code === '53100') return `The disk of the ${server} is full. Free some space there and start again.`;
  if (error instanceof pg.DatabaseError) {
    return `The ${server} refused to set up the database "${database}": ${error.message}. Spellkeeper needs a database of its own, owned by the user in DATABASE_URL.`;
  }
  return `The ${server} cannot be reached (${code ?? messageOf(error)}). Check that it is running and that DATABASE_URL is right, or unset DATABASE_URL to use the embedded database.`;
}
