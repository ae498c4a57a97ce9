import pg from 'pg';

/** Does one piece of work on a connection of its own. */
export async function withClient<Result>(
  connection: pg.ClientConfig,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({ ...connection, connectionTimeoutMillis: 5_000 });
  client.on('error', surviveLostConnection);
  try {
    await client.connect();
    return await work(client);
  } finally {
    await client.end();
  }
}

export function openPool(connection: pg.PoolConfig): pg.Pool {
  return new pg.Pool(connection)
    .on('error', surviveLostConnection)
    .on('connect', (client) => client.on('error', surviveLostConnection));
}

function surviveLostConnection(): void {
  // An `error` event with no listener ends the process. The connection's queries fail by themselves,
  // and a pool replaces it.
}
