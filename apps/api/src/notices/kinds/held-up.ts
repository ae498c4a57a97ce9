import { choiceIn, isHeld, nextRound, type Season } from '@spellkeeper/competition';
import { on, type Jobs, type Occasion } from '@spellkeeper/ledger';
import type { Work } from '../../jobs/job-queue';
import { roundTitle } from '../../leagues/effects/describe-effects';
import { seasonStream } from '../../leagues/streams';
import { toEach, type NoticeKind } from '../notice-kind';

/** A division that cannot go on without its organiser. */
interface HoldUp {
  readonly season: string;
  readonly division: number;
  /** The id of a choice of the way on, or the number of a held round. */
  readonly waitsFor: string | number;
}

/** No event says that a division is held up. One alarm a season looks, however many events might have done it. */
export const CHECK_HOLD_UPS: Work<string> = {
  name: 'check-hold-ups',
  queue: 'clocks',
  alarmKey: (season) => season,
};

function check(_: unknown, jobs: Jobs, { id, stored }: Occasion): void {
  jobs.add(CHECK_HOLD_UPS, id, stored.at);
}

export function holdUpsIn(id: string, season: Season | null): HoldUp[] {
  if (!season || season.ending) return [];
  return season.settings.divisions.flatMap((_, index) => {
    const division = index + 1;
    const round = nextRound(season, division);
    const waitsFor = choiceIn(season, division)?.id ?? (round && isHeld(season, round) ? round.number : null);
    return waitsFor === null ? [] : { season: id, division, waitsFor };
  });
}

export const heldUpNotice: NoticeKind<HoldUp> = {
  name: 'held-up',
  label: 'My league waits for me to go on',
  reactions: [
    on(seasonStream, {
      RoundScheduled: check,
      ResultRecorded(event, jobs, occasion) {
        if (event.revision > 1) check(event, jobs, occasion);
      },
      PenaltyGiven: check,
      PenaltyLifted: check,
      TeamWithdrew: check,
      TeamReinstated: check,
      WayOnChosen: check,
    }),
  ],
  topic: ({ season, division }) => `${season}/${division}`,

  async audience(about, facts) {
    const season = await facts.realSeason(about.season);
    const stands = holdUpsIn(about.season, season).some(
      ({ division, waitsFor }) => division === about.division && waitsFor === about.waitsFor,
    );
    return season && stands ? toEach([await facts.organiserOf(season)], about) : [];
  },

  async word({ season, division, waitsFor }, facts) {
    const [{ name, path }, state] = await Promise.all([facts.season(season), facts.realSeason(season)]);
    if (typeof waitsFor === 'string') {
      return {
        title: `Choose the way on in ${name}`,
        detail: 'A corrected result has changed who should be in fixtures that have begun.',
        path: `${path}/organise#next-steps`,
      };
    }
    const round = state ? roundTitle(state, { division, round: waitsFor }) : `Round ${waitsFor}`;
    return { title: `${round} waits for you to open it`, detail: name, path: `${path}/organise#next-steps` };
  },
};
