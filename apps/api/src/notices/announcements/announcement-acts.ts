import { act, type Acts } from '../../history/log/act';
import type { AnnouncementEvent } from './announcements-stream';

export const ANNOUNCEMENT_ACTS: Acts<AnnouncementEvent> = {
  AnnouncementMade: act('Announce', () => 'made an announcement'),
  AnnouncementWithdrawn: act('WithdrawAnnouncement', () => 'took an announcement down'),
};
