import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { readMailSettings } from '../mail-settings';

/** A real SMTP server on loopback, which keeps what it is sent. It knows nobody whose address starts with `gone`, and has no room at `full`. */
export async function startMailServer() {
  const letters: (Email & { recipients: string[] })[] = [];
  const turnedAway: string[] = [];
  async function listen(port: number) {
    const server = new SMTPServer({
      allowInsecureAuth: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth: ({ username, password }, _, done) =>
        password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
      onRcptTo({ address }, _, done) {
        const responseCode = { gone: 550, full: 452 }[address.slice(0, 4)];
        if (responseCode) turnedAway.push(address);
        done(responseCode ? Object.assign(new Error('Not taken'), { responseCode }) : null);
      },
      async onData(stream, { envelope }, done) {
        const letter = await PostalMime.parse(Buffer.concat(await stream.toArray()));
        letters.push({ ...letter, recipients: envelope.rcptTo.map(({ address }) => address) });
        done();
      },
    });
    await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
    return server;
  }
  let server = await listen(0);
  const { port } = server.server.address();

  return {
    letters,
    turnedAway,
    settings: readMailSettings({
      SMTP_URL: `smtp://league:p%40ss@127.0.0.1:${port}`,
      MAIL_FROM: 'league@example.org',
      PUBLIC_URL: 'https://league.example.org',
    }),
    stop: () => new Promise((resolve) => server.close(resolve)),
    async startAgain() {
      server = await listen(port);
    },
  };
}
