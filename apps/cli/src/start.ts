import { InvalidArgumentError, Option, type Command } from 'commander';
import { databaseLocation, dataOption, type DataOption } from './database-option';
import { Mistake } from './mistake';
import { note, print } from './output';
import { wholeNumber } from './whole-number';

const SITES = ['built', 'dev', 'none'] as const;
const ROLES = ['site', 'worker', 'both'] as const;
const SHUTDOWN_LIMIT_MS = 15_000;

interface StartOptions extends DataOption {
  readonly port: number;
  readonly host: string;
  readonly demo: boolean;
  readonly role: (typeof ROLES)[number];
  readonly site: (typeof SITES)[number];
}

export function addStartCommand(program: Command): void {
  program
    .command('start')
    .description('run the site, the API and the workers on one port')
    .option('--port <n>', 'the port to listen on, or 0 for any free one', wholeNumber(0, 65_535), 3000)
    .option(
      '--host <host>',
      'the address to listen on; 0.0.0.0 lets other machines in',
      hostName,
      '127.0.0.1',
    )
    .addOption(dataOption())
    .option('--demo', 'load a sample league played by bots', false)
    .addOption(
      new Option('--role <role>', 'as one of several processes: serve the site and the API, or run the jobs')
        .choices(ROLES)
        .default('both'),
    )
    .addOption(
      new Option('--site <site>', 'serve the built site, a reloading one, or only the API')
        .choices(SITES)
        .default('built'),
    )
    .action(start);
}

// Node would take an empty host, as from an unset shell variable, to mean every address.
function hostName(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Name an address, such as 127.0.0.1.');
  return text;
}

async function start(options: StartOptions): Promise<void> {
  const { host, port, demo, site, role } = options;
  const database = databaseLocation(options);
  if (role !== 'both' && 'folder' in database) {
    throw new Mistake(
      'Only one process can open the embedded database. Set DATABASE_URL to share a PostgreSQL server, or leave out --role.',
    );
  }
  note(
    `Starting, with the data ${'folder' in database ? `in ${database.folder}` : 'on the server at DATABASE_URL'}.`,
  );

  // React and GraphQL read this as they load, and are much slower without it.
  Object.assign(process.env, { NODE_ENV: site === 'dev' ? 'development' : 'production' });
  const { checkEnvironment, readMailSettings, report, startServer } = await import('@spellkeeper/api');
  // With the embedded database, these may be some other program's.
  checkEnvironment('url' in database ? process.env : { ...process.env, DATABASE_URL: '', REDIS_URL: '' });
  if (process.env.REDIS_URL && 'folder' in database)
    note('REDIS_URL is not used, since the embedded database keeps its own jobs.');
  const mail = readMailSettings(process.env);
  const server = await startServer({ database, mail, host, port, demo, site, role }).catch(
    (error: unknown) => {
      throw explainListenFailure(error, options);
    },
  );
  // One request's stray failure must not end everyone's games, and a laptop has nothing to start it again.
  process.on('uncaughtException', report);
  const stopRequested = untilStopSignal();
  print(`${role === 'worker' ? 'A worker' : 'Spellkeeper'} is running at ${server.url}`);
  if (server.outsideUrl && role !== 'worker')
    print(`On phones and other computers, open ${server.outsideUrl}`);
  if (mail) note(`Notices go by e-mail too, through ${mail.host}.`);
  if (server.setupLink)
    print(`To become its administrator, open this link, which works once: ${server.setupLink}`);

  await stopRequested;
  note('Stopping.');
  setTimeout(giveUp, SHUTDOWN_LIMIT_MS);
  await server.close();
  // Next keeps timers and watchers that it gives us no way to end.
  process.exit();
}

/** The listeners stay, because one Ctrl-C can arrive twice: from the terminal, and passed on by npm. */
function untilStopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}

function giveUp(): never {
  note('Stopping took too long, so it was cut short. Everything that players were told of is saved.');
  process.exit(1);
}

function explainListenFailure(error: unknown, { host, port }: StartOptions): unknown {
  const { code, syscall }: NodeJS.ErrnoException = Object(error);
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') return error;
  if (code === 'EADDRINUSE') {
    return new Mistake(
      `Port ${port} is already in use on ${host}. Stop what is using it, or choose another with --port.`,
    );
  }
  if (code === 'EACCES') {
    return new Mistake(`This user may not listen on port ${port}. Choose one above 1023 with --port.`);
  }
  return new Mistake(`${host} is not an address of this machine (${code}). Choose another with --host.`);
}
