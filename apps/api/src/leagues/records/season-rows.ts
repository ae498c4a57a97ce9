import { on, type Occasion, type Reaction, type Rows } from '@spellkeeper/ledger';
import { seasonStream } from '../streams';
import { put, update, type SeasonRecord } from './records';

function change(rows: Rows, id: string, to: (season: SeasonRecord) => Partial<SeasonRecord>): void {
  update(rows, 'Season', id, to);
}

function noLongerToPlay({ fixture }: { fixture: number }, rows: Rows, { id }: Occasion): void {
  change(rows, id, ({ playingOff }) => ({ playingOff: playingOff.filter((other) => other !== fixture) }));
}

export const seasonRows: Reaction<Rows> = on(seasonStream, {
  SeasonCreated: ({ league, number, settings }, rows, { id, stored: { position } }) =>
    put(rows, 'Season', {
      id,
      league,
      number,
      settings,
      position,
      lastChange: position,
      teams: [],
      started: false,
      playBegan: false,
      playingOff: [],
      ending: null,
    }),
  SettingsChanged: ({ settings }, rows, { id }) => change(rows, id, () => ({ settings })),
  TeamEntered: ({ team }, rows, { id }) => change(rows, id, ({ teams }) => ({ teams: [...teams, team] })),
  TeamRemoved: ({ team }, rows, { id }) =>
    change(rows, id, ({ teams }) => ({ teams: teams.filter((other) => other !== team) })),
  SeasonStarted: (_, rows, { id }) => change(rows, id, () => ({ started: true })),
  StartUndone: (_, rows, { id }) => change(rows, id, () => ({ started: false, playingOff: [] })),
  FixturesScheduled({ playOff, fixtures }, rows, { id }) {
    const added = playOff ? fixtures.map(({ number }) => number) : [];
    change(rows, id, ({ playingOff }) => ({ playingOff: [...playingOff, ...added] }));
  },
  ResultRecorded: noLongerToPlay,
  FixtureCalledOff: noLongerToPlay,
  WalkoverAwarded: noLongerToPlay,
  FixtureBegan: (_, rows, { id }) => change(rows, id, () => ({ playBegan: true })),
  SeasonEnded: ({ type, ...ending }, rows, { id }) => change(rows, id, () => ({ ending })),
  SeasonReopened: (_, rows, { id }) => change(rows, id, () => ({ ending: null })),
});
