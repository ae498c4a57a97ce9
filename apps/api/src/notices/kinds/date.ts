import { fixtureOf, otherSide, type SeasonFixture } from '@spellkeeper/competition';
import { on } from '@spellkeeper/ledger';
import { venueName } from '../../calendar/venues';
import { fixtureId } from '../../leagues/ids';
import { seasonStream } from '../../leagues/streams';
import { isToCome, type Facts } from '../facts';
import { tell, toEach, type Addressee, type NoticeKind } from '../notice-kind';

interface NewDate {
  readonly fixture: number;
  /** Null for a postponement. */
  readonly startsAt: number | null;
  readonly venue: string | null;
}

/** However many fixtures move together, each person gets one notice, which keeps the dates of their own. */
interface NewDates {
  readonly season: string;
  readonly proposed: boolean;
  readonly dates: readonly NewDate[];
}

type FixtureDate = NonNullable<SeasonFixture['date']>;

function newDate(fixture: number, { times, venue }: FixtureDate): NewDate {
  return { fixture, startsAt: times?.startsAt ?? null, venue };
}

async function concerned(
  fixture: SeasonFixture,
  { startsAt, venue }: NewDate,
  proposed: boolean,
  facts: Facts,
): Promise<(string | null)[]> {
  const { date, proposal, home, away, duty } = fixture;
  const present = proposed ? proposal : date && newDate(fixture.number, date);
  const stands = present?.startsAt === startsAt && present.venue === venue;
  if (!stands || !isToCome(fixture) || (startsAt ?? Infinity) < Date.now()) return [];
  if (proposed && proposal) return [(await facts.teams.load(fixture[otherSide(proposal.side)])).captain];
  return [...(await facts.playersOf([home, away])), duty?.player ?? null];
}

export const dateNotice: NoticeKind<NewDates> = {
  name: 'date',
  label: 'A new date for a fixture of mine',
  reactions: [
    on(seasonStream, {
      DatesSet({ fixtures }, jobs, occasion) {
        const dates = fixtures.flatMap(({ fixture, date }) => (date ? newDate(fixture, date) : []));
        if (dates.length > 0)
          tell(dateNotice, { season: occasion.id, proposed: false, dates }, jobs, occasion);
      },
      FixtureRescheduled({ fixture, date }, jobs, occasion) {
        const dates = [newDate(fixture, date)];
        tell(dateNotice, { season: occasion.id, proposed: false, dates }, jobs, occasion);
      },
      DateProposed: ({ type, side, ...date }, jobs, occasion) =>
        tell(dateNotice, { season: occasion.id, proposed: true, dates: [date] }, jobs, occasion),
    }),
  ],
  topic: ({ season, dates: [only, ...more] }) =>
    only && more.length === 0 ? fixtureId(season, only.fixture) : season,

  async audience(about, facts) {
    const season = await facts.realSeason(about.season);
    const each = about.dates.map(async (date): Promise<Addressee<NewDate>[]> => {
      const fixture = season && fixtureOf(season, date.fixture);
      return fixture ? toEach(await concerned(fixture, date, about.proposed, facts), date) : [];
    });
    const own = new Map<string, NewDate[]>();
    for (const { player, about: date } of (await Promise.all(each)).flat())
      own.set(player, [...(own.get(player) ?? []), date]);
    return [...own].map(([player, dates]) => ({ player, about: { ...about, dates } }));
  },

  async word({ season, proposed, dates }, facts) {
    const [only, ...more] = dates;
    if (!only || more.length > 0) {
      const { name, path } = await facts.season(season);
      return {
        title: `${dates.length} of your fixtures in ${name} have new dates`,
        path: `${path}/calendar`,
      };
    }
    const { name, league, path, zone } = await facts.fixture(fixtureId(season, only.fixture));
    const at = only.startsAt;
    const venue = await venueName(facts.names, only.venue);
    const asked = `The other captain asks to ${at ? 'move' : 'postpone'} ${name}`;
    return {
      title: proposed ? asked : `${name} ${at ? 'has a new date' : 'is postponed'}`,
      detail: at && venue ? `${league}, at ${venue}` : league,
      path: `${path}#dates`,
      time: at ? { label: proposed ? 'Proposed for' : 'Starts', at, zone } : null,
    };
  },
};
