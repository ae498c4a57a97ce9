import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSchema } from 'graphql';
import { packageRoot } from '@spellkeeper/database';
import { outputOf } from './commands';
import { siteFiles } from './site-documents';

const BY_MAIL = 'It needs a mail server, and touches one person’s rows.';

const NOT_TIMED: Record<string, string> = {
  'mutation answerProposal':
    'It needs a fixture with no neutral official. The ruling that it makes is `makeRuling`’s.',
  'mutation askForPasswordReset': BY_MAIL,
  'mutation askToConfirmEmail': BY_MAIL,
  'mutation chooseWayOn':
    'It needs a result that was corrected after a later stage began, and no world has two stages.',
  'mutation claimAdministrator': 'It works once in a server’s life.',
  'mutation confirmEmail': BY_MAIL,
  'mutation playSampleAgain': 'It is for the demonstration league, and starts what `command simulate` times.',
  'mutation rebuildReadModels': 'It starts what `command rebuild` times.',
  'mutation retryJob': 'It needs a job that has failed.',
  'mutation setLeagueHidden': 'It is for a sample league, and adds one event.',
  'mutation stopEmail': BY_MAIL,
  'mutation takeBackup': 'It is for the embedded database, and does what `command backup` times.',
  'mutation takeOverClub': 'It needs a club whose secretary has been erased, and adds one event.',
  'mutation takeOverLeague': 'It needs a league whose organiser has been erased, and adds one event a club.',
  'mutation eraseEntrant': 'It needs an event for individuals, and does what `eraseAccount` times.',
  'mutation eraseName': 'It does what `eraseAccount` times.',
  'query noticeSetting': BY_MAIL,
};

function operations(): string[] {
  const schema = buildSchema(readFileSync(join(packageRoot, 'schema.graphql'), 'utf8'));
  return [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()].flatMap((root) =>
    Object.keys(root?.getFields() ?? {}).map((field) => `${root?.name.toLowerCase()} ${field}`),
  );
}

function pages(): string[] {
  return siteFiles('/page.tsx')
    .filter((file) => file.startsWith('app/'))
    .map((file) => `page ${dirname(file).slice('app'.length).replace('/[[...view]]', '') || '/'}`);
}

async function commands(): Promise<string[]> {
  const [help] = await outputOf(['--help']);
  const names = help.split('Commands:')[1]?.match(/(?<=^ {2})[\w-]+/gm) ?? [];
  return names.filter((name) => name !== 'help').map((name) => `command ${name}`);
}

/** What the schema, the site and the command line offer that was neither timed nor excused. */
export async function passedOver(timed: readonly string[]): Promise<string[]> {
  const covered = new Set(timed.flatMap((name) => name.replace(/ \(.*/, '').split(', ')));
  return [...operations(), ...pages(), ...(await commands())].filter(
    (name) => !covered.has(name) && !(name in NOT_TIMED),
  );
}
