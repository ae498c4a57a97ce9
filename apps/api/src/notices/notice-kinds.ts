import { announcementNotice } from './kinds/announcement';
import { callNotice, friendlyNotice } from './kinds/call';
import { dateNotice } from './kinds/date';
import { disputeNotice, rulingNotice } from './kinds/dispute';
import { dutyNotice } from './kinds/duty';
import { heldUpNotice } from './kinds/held-up';
import { lateSheetNotice } from './kinds/late-sheet';
import { lineUpNotice } from './kinds/line-up';
import { playOffNotice } from './kinds/play-off';
import { sheetNotice } from './kinds/sheet';
import { turnNotice } from './kinds/turn';
import type { NoticeKind } from './notice-kind';

export const NOTICE_KINDS: readonly NoticeKind[] = [
  turnNotice,
  sheetNotice,
  lateSheetNotice,
  lineUpNotice,
  dutyNotice,
  dateNotice,
  disputeNotice,
  rulingNotice,
  playOffNotice,
  heldUpNotice,
  announcementNotice,
  callNotice,
  friendlyNotice,
];

export function noticeKind(name: string): NoticeKind {
  const kind = NOTICE_KINDS.find((known) => known.name === name);
  if (!kind) throw new Error(`This release has no kind of notice called ${name}.`);
  return kind;
}
