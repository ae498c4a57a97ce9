import {
  on,
  type AnyEvent,
  type Occasion,
  type Projection,
  type Reaction,
  type Rows,
  type StreamType,
} from '@spellkeeper/ledger';
import { docketStream } from '../../disputes/docket-stream';
import { visibilityRows } from '../../privacy/visibility';
import { announcementsStream } from '../../notices/announcements/announcements-stream';
import { decisionRows, honourRows, penaltyRows } from '../../standings/standings-rows';
import { fixtureId, placeOfFixture } from '../ids';
import { fixtureStream, leagueStream, seasonStream } from '../streams';
import { fixtureRows, scheduleRows } from './fixture-rows';
import { seasonRows } from './season-rows';

const leagueRows: Reaction<Rows> = on(leagueStream, {
  LeagueFounded: ({ organiser, addressDigest, sampleSeed }, rows, { id, stored }) =>
    rows.put('League', {
      id,
      position: stored.position,
      addressDigest,
      organiser,
      sample: sampleSeed !== null,
      hidden: false,
      visibility: 'public',
      createdAt: new Date(stored.at),
    }),
  LeagueTakenOver: ({ organiser }, rows, { id }) => rows.update('League', id, { organiser }),
  LeagueHidden: (_, rows, { id }) => rows.update('League', id, { hidden: true }),
  LeagueShown: (_, rows, { id }) => rows.update('League', id, { hidden: false }),
});

/** Logs every event of a kind of stream as a change to its season. */
function changeRows(
  stream: StreamType<unknown, AnyEvent>,
  placeOf: (occasion: Occasion) => { season: string; fixtureId: string | null },
): Reaction<Rows> {
  const log = ({ type }: AnyEvent, rows: Rows, occasion: Occasion): void => {
    const { position, at } = occasion.stored;
    const place = placeOf(occasion);
    // A friendly's docket is in no season.
    if (!place.season) return;
    rows.put('SeasonChange', { id: String(position), position, event: type, at: new Date(at), ...place });
    rows.update('Season', place.season, { lastChange: position });
  };
  return on(stream, Object.fromEntries(Object.keys(stream.events).map((type) => [type, log])));
}

export const leaguesProjection: Projection = {
  name: 'leagues',
  tables: ['League', 'Season', 'Fixture', 'Board', 'SeasonChange', 'DivisionHonours', 'SeasonPenalties'],
  reactions: [
    leagueRows,
    visibilityRows('League'),
    seasonRows,
    scheduleRows,
    fixtureRows,
    decisionRows,
    honourRows,
    penaltyRows,
    changeRows(seasonStream, ({ id, stored: { body } }) => ({
      season: id,
      fixtureId: typeof body.fixture === 'number' ? fixtureId(id, body.fixture) : null,
    })),
    changeRows(announcementsStream, ({ id }) => ({ season: id, fixtureId: null })),
    changeRows(fixtureStream, ({ id }) => ({ season: placeOfFixture(id).season, fixtureId: id })),
    changeRows(docketStream, ({ id }) => ({ season: placeOfFixture(id).season, fixtureId: id })),
  ],
};
