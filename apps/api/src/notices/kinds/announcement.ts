import { on } from '@spellkeeper/ledger';
import { announcementsStream } from '../announcements/announcements-stream';
import type { Facts } from '../facts';
import { tell, toEach, type NoticeKind } from '../notice-kind';

interface Announced {
  readonly season: string;
  readonly number: number;
}

/** The hash of its words, unless it has been taken down. */
async function proseOf({ season, number }: Announced, facts: Facts): Promise<string | null> {
  const announcement = (await facts.ledger.read(announcementsStream, season)).state[number - 1];
  return announcement && !announcement.withdrawn ? announcement.text : null;
}

export const announcementNotice: NoticeKind<Announced> = {
  name: 'announcement',
  label: 'An organiser’s announcement',
  reactions: [
    on(announcementsStream, {
      AnnouncementMade: ({ number }, jobs, occasion) =>
        tell(announcementNotice, { season: occasion.id, number }, jobs, occasion),
    }),
  ],
  topic: ({ season, number }) => `${season}/${number}`,

  async audience(about, facts) {
    const season = await facts.realSeason(about.season);
    if (!season || !(await proseOf(about, facts))) return [];
    return toEach(await facts.playersOf(season.entrants.map(({ team }) => team)), about);
  },

  async word(about, facts) {
    const [{ name, path }, hash] = await Promise.all([facts.season(about.season), proseOf(about, facts)]);
    const text = hash && (await facts.prose.load(hash));
    return {
      title: `An announcement from ${name}`,
      detail: text ?? 'It has since been taken down.',
      path: `${path}/announcements#announcement-${about.number}`,
    };
  },
};
