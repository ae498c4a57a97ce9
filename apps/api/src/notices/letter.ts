import { at, DAY_AND_TIME } from '@spellkeeper/decider';
import type { Wording } from './notice-kind';

const MOST_LISTED = 20;

interface Sending {
  readonly label: string;
  readonly stopUrl: string;
  link(path: string): string;
}

function moment({ label, at: time, zone = 'UTC' }: NonNullable<Wording['time']>): string {
  const when = new Date(time).toLocaleString('en-GB', {
    ...DAY_AND_TIME,
    weekday: 'long',
    month: 'long',
    timeZone: zone,
    timeZoneName: 'short',
  });
  return `${label}: ${when}`;
}

/** One e-mail for one person's notices of one kind. */
export function writeLetter(
  notices: readonly Wording[],
  { label, stopUrl, link }: Sending,
): { subject: string; text: string } {
  const listed = notices
    .slice(0, MOST_LISTED)
    .map(({ title, detail, time, path }) =>
      [title, detail, time && moment(time), link(path)].filter(Boolean).join('\n'),
    );
  const left = notices.length - listed.length;
  const footer = [
    '-- ',
    `You get this from Spellkeeper as “${label}”.`,
    `Stop these e-mails: ${stopUrl}`,
    `All your notices: ${link('/notices')}`,
  ];
  const { title } = at(notices, 0);
  return {
    subject: notices.length > 1 ? `${title}, and ${notices.length - 1} more` : title,
    text: [...listed, ...(left > 0 ? [`There are ${left} more on the site.`] : []), footer.join('\n')].join(
      '\n\n',
    ),
  };
}
