import { wordListOf } from '@spellkeeper/lexicon';
import { signingKeyFrom, verifyRecord, writeRecord } from '..';
import { LISTS } from './choices';
import { rechained } from './played-game';

export const KEY = signingKeyFrom('11'.repeat(32));

const ALL_LISTS = { ...LISTS.wxyzaerds.wordLists, ...LISTS.wordplay.wordLists };

export const recordOf = (history, key = KEY) => writeRecord(history, { 'player-0': 'Ann' }, key);

/** With every list but those in `without`, and expecting the usual key. */
export const verify = (text, { without = [], ...options } = {}) =>
  verifyRecord(text, {
    findList: (name) => (without.includes(name) ? null : ALL_LISTS[name]),
    signer: KEY.fingerprint,
    ...options,
  });

/** What a dishonest server could do: change the events, hash them afresh and sign with the real key. */
export function forge(history, change) {
  const events = structuredClone(history.events);
  change(events);
  return recordOf({ ...history, events: rechained(history.game, events) });
}

export const firstOf = (events, type, fits = (_body) => true) =>
  events.find((event) => event.type === type && fits(event.body));

/** A record of Wxyzaerds as if its league had a list of its own: just the words that were played from one of its lists. */
export function withOwnList(text: string, name: 'dictionary' | 'wizardWords') {
  const history = JSON.parse(text);
  const formations = history.events.flatMap(({ body }) => body.formations ?? []);
  const words = formations.filter(({ list }) => list === name).map((formation) => formation.text);
  const record = forge(history, ([created]) => (created.body.wordLists[name] = wordListOf(words).hash));
  return { record, listFile: words.join('\r\n').toLowerCase() };
}
