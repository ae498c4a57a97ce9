import { on, type Reaction, type Rows } from '@spellkeeper/ledger';
import { seasonStream } from '../streams';
import { put, update, type SeasonRecord } from './records';

function change(rows: Rows, id: string, to: (season: SeasonRecord) => Partial<SeasonRecord>): void {
  update(rows, 'Season', id, to);
}

function otherPlayOffs({ playOffs }: SeasonRecord, place: number): SeasonRecord['playOffs'] {
  return playOffs.filter((playOff) => playOff.place !== place);
}

export const seasonRows: Reaction<Rows> = on(seasonStream, {
  SeasonCreated: ({ type, ...created }, rows, { id, stored: { position } }) =>
    put(rows, 'Season', {
      ...created,
      id,
      position,
      lastChange: position,
      teams: [],
      rounds: [],
      playBegan: false,
      playOffs: [],
      lots: null,
      ending: null,
    }),
  SettingsChanged: ({ settings }, rows, { id }) => change(rows, id, () => ({ settings })),
  TeamEntered: ({ team }, rows, { id }) => change(rows, id, ({ teams }) => ({ teams: [...teams, team] })),
  TeamRemoved: ({ team }, rows, { id }) =>
    change(rows, id, ({ teams }) => ({ teams: teams.filter((other) => other !== team) })),
  StartUndone: (_, rows, { id }) => change(rows, id, () => ({ rounds: [], playOffs: [] })),
  RoundScheduled: ({ round, playOff, resting }, rows, { id }) =>
    change(rows, id, ({ rounds }) => ({
      rounds: [...rounds, { number: round, playOff, resting, openedAt: null }],
    })),
  RoundOpened: (opened, rows, { id, stored }) =>
    change(rows, id, ({ rounds }) => ({
      rounds: rounds.map((round) =>
        round.number === opened.round ? { ...round, openedAt: stored.at } : round,
      ),
    })),
  PlayBegan: (_, rows, { id }) => change(rows, id, () => ({ playBegan: true })),
  PlayOffCalled: ({ place, teams }, rows, { id }) =>
    change(rows, id, (season) => ({ playOffs: [...otherPlayOffs(season, place), { place, teams }] })),
  PlayOffCancelled: ({ place }, rows, { id }) =>
    change(rows, id, (season) => ({ playOffs: otherPlayOffs(season, place) })),
  LotsDrawn: ({ seed, order }, rows, { id }) => change(rows, id, () => ({ lots: { seed, order } })),
  SeasonEnded: ({ type, ...ending }, rows, { id }) => change(rows, id, () => ({ ending })),
  SeasonReopened: (_, rows, { id }) => change(rows, id, () => ({ ending: null })),
});
