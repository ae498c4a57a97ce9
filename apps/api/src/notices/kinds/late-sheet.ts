import { fixtureOf, SIDES } from '@spellkeeper/competition';
import { on } from '@spellkeeper/ledger';
import { gamesRunningLate } from '../../calendar/calendar-tasks';
import { placeOfFixture } from '../../leagues/ids';
import { fixtureStream } from '../../leagues/streams';
import { GIVE_NOTICES, toEach, type NoticeKind } from '../notice-kind';

/** An online game ends by its clock, but one at a table goes on until somebody hands its sheet in. */
export const lateSheetNotice: NoticeKind<{ readonly fixture: string }> = {
  name: 'late-sheet',
  label: 'A sheet that has not been handed in',
  reactions: [
    on(fixtureStream, {
      AppointmentChanged({ appointment }, jobs, { id: fixture, stored }) {
        if (!appointment) return;
        const kind = lateSheetNotice.name;
        const id = [kind, fixture, appointment.playBy].join('/');
        const at = Math.max(appointment.playBy, stored.at);
        jobs.add(GIVE_NOTICES, { id, kind, about: { fixture }, at, sender: null }, at);
      },
    }),
  ],
  topic: ({ fixture }) => fixture,

  async audience(about, facts) {
    const { state: fixture } = await facts.ledger.read(fixtureStream, about.fixture);
    const games = await Promise.all(gamesRunningLate(fixture, Date.now()).map((id) => facts.games.fold(id)));
    const tables = games.flatMap((game) => game?.summary.table ?? []);
    const place = placeOfFixture(about.fixture);
    const season = tables.length > 0 && (await facts.realSeason(place.season));
    if (!fixture || !season) return [];
    const teams = await Promise.all(SIDES.map((side) => facts.teams.load(fixture.teams[side])));
    const concerned = [
      ...tables.map(({ scorer }) => scorer),
      ...teams.map(({ captain }) => captain),
      fixtureOf(season, place.number)?.duty?.player ?? null,
      await facts.organiserOf(season),
    ];
    return toEach(await facts.admitted(concerned, 'fixture', about.fixture), about);
  },

  async word({ fixture }, facts) {
    const { name, league, path } = await facts.fixture(fixture);
    return {
      title: `A sheet of ${name} was not handed in by the play-by date`,
      detail: league,
      path: `${path}#boards`,
    };
  },
};
