import { checkEnvironment } from '../server/environment';
import { readMailSettings } from './mail-settings';

const GOOD = {
  SMTP_URL: 'smtps://ann%40example.org:s%3Acret@mail.example.org',
  MAIL_FROM: '"Town League" <league@example.org>',
  PUBLIC_URL: 'https://league.example.org/',
};

it('reads a mail server, a sender and the address of the site', () => {
  expect(readMailSettings(GOOD)).toEqual({
    host: 'mail.example.org',
    port: 465,
    secure: true,
    auth: { user: 'ann@example.org', pass: 's:cret' },
    from: { name: 'Town League', address: 'league@example.org' },
    siteUrl: 'https://league.example.org',
  });
  expect(readMailSettings({ ...GOOD, SMTP_URL: 'smtp://[::1]', MAIL_FROM: 'a@example.org' })).toMatchObject({
    host: '::1',
    port: 587,
    secure: false,
    auth: null,
    from: { name: 'Spellkeeper', address: 'a@example.org' },
  });
});

it('is off with no SMTP_URL', () => {
  expect(readMailSettings({ ...GOOD, SMTP_URL: '' })).toBeNull();
});

it.each([
  ['SMTP_URL', 'mail.example.org:587'],
  ['SMTP_URL', 'https://ann:hunter2@mail.example.org'],
  ['SMTP_URL', 'smtp://ann:hunter2@mail.example.org:99999'],
  ['SMTP_URL', 'smtp://ann:hunter2%@mail.example.org'],
  ['SMTP_URL', 'smtp://ann:hunter2@mail.example.org?sendmail=true'],
  ['SMTP_URL', 'smtp://ann@mail.example.org'],
  ['MAIL_FROM', undefined],
  ['MAIL_FROM', 'Town League'],
  ['MAIL_FROM', 'a@example.org\nBcc: b@example.org'],
  ['PUBLIC_URL', undefined],
  ['PUBLIC_URL', 'league.example.org'],
  ['PUBLIC_URL', 'https://example.org/league'],
])('names %s when it is %j, and repeats no password', (setting, value) => {
  const read = () => checkEnvironment({ ...GOOD, [setting]: value });
  expect(read).toThrow(new RegExp(`${setting} (must|needs)`));
  expect(read).not.toThrow('hunter2');
});
