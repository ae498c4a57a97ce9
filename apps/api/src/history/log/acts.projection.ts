import {
  on,
  type AnyEvent,
  type Occasion,
  type Projection,
  type Reaction,
  type Row,
  type Rows,
  type StreamType,
} from '@spellkeeper/ledger';
import { DICTIONARY_ACTS } from '../../dictionary/dictionary-acts';
import { dictionaryStream } from '../../dictionary/rules/events';
import { deputiesStream } from '../../disputes/deputies-stream';
import { docketStream } from '../../disputes/docket-stream';
import { gameStream } from '../../games/game-stream';
import { placeOfBoard, placeOfFixture } from '../../leagues/ids';
import { fixtureStream, leagueStream, seasonStream } from '../../leagues/streams';
import { visibilityStream } from '../../privacy/visibility';
import { ANNOUNCEMENT_ACTS } from '../../notices/announcements/announcement-acts';
import { announcementsStream } from '../../notices/announcements/announcements-stream';
import type { Act, Acts } from './act';
import {
  DEPUTY_ACTS,
  DOCKET_ACTS,
  FIXTURE_ACTS,
  GAME_ACTS,
  LEAGUE_ACTS,
  VISIBILITY_ACTS,
} from './other-acts';
import { SEASON_ACTS } from './season-acts';

/** What a row keeps of an event. */
export interface ActRecord {
  /** The kind of stream, and its id. */
  readonly kind: string;
  readonly id: string;
  readonly sender: string;
  readonly at: number;
  readonly event: AnyEvent & Readonly<Record<string, unknown>>;
}

interface Source {
  readonly stream: StreamType<unknown, AnyEvent>;
  readonly acts: Readonly<Record<string, Act<AnyEvent> | undefined>>;
  /** The fixture that a stream belongs to. Empty for a friendly. */
  readonly fixtureOf?: (id: string) => string;
}

function source<Event extends AnyEvent>(
  stream: StreamType<unknown, Event>,
  acts: Acts<Event>,
  fixtureOf?: Source['fixtureOf'],
): Source {
  // Each act is only ever given the event that it is filed under.
  return { stream, acts: acts as Source['acts'], fixtureOf };
}

export const SOURCES: readonly Source[] = [
  source(leagueStream, LEAGUE_ACTS),
  source(visibilityStream, VISIBILITY_ACTS),
  source(deputiesStream, DEPUTY_ACTS),
  source(dictionaryStream, DICTIONARY_ACTS),
  source(seasonStream, SEASON_ACTS),
  source(announcementsStream, ANNOUNCEMENT_ACTS),
  source(fixtureStream, FIXTURE_ACTS, (id) => id),
  source(docketStream, DOCKET_ACTS, (id) => id),
  source(gameStream, GAME_ACTS, (id) => placeOfBoard(id)?.fixture ?? ''),
];

function actRows({ stream, acts, fixtureOf }: Source): Reaction<Rows> {
  function note(event: AnyEvent, rows: Rows, { id, stored }: Occasion): void {
    const { position, commandName, sender, at } = stored;
    const scope = fixtureOf ? placeOfFixture(fixtureOf(id)).season : id;
    const found = acts[event.type];
    if (!scope || !found?.commands.some((name) => name === commandName) || found.when?.(event) === false)
      return;
    const act: Row<'OfficialAct'>['act'] = { kind: stream.name, id, sender, at, event: { ...event } };
    rows.put('OfficialAct', { id: String(position), position, scope, act });
  }
  return on(stream, Object.fromEntries(Object.keys(acts).map((type) => [type, note])));
}

export const actsProjection: Projection = {
  name: 'acts',
  tables: ['OfficialAct'],
  reactions: SOURCES.map(actRows),
};
