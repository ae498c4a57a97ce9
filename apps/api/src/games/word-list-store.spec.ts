import { setImmediate as tick } from 'node:timers/promises';
import { openDatabase } from '@spellkeeper/database';
import { createTestDatabase } from '@spellkeeper/database/testing';
import { wordListOf } from '@spellkeeper/lexicon';
import { WordListStore } from './word-list-store';

it('lets games pin a new list at any moment while others are pinning it, and keeps it for the next server', async () => {
  const created = await createTestDatabase();
  const database = await openDatabase(created.location);
  try {
    const store = new WordListStore(database);
    const dictionary = wordListOf(['OWL', 'BAT']);
    let stored = false;
    const pins = [store.pin({ dictionary }, []).finally(() => (stored = true))];
    while (!stored && pins.length < 500) pins.push(store.pin({ dictionary }, await tick([])));
    for (const pinned of await Promise.all(pins)) expect(pinned).toEqual({ dictionary: dictionary.hash });

    const later = await new WordListStore(database).pinned({ dictionary: dictionary.hash });
    expect(later.dictionary.words()).toEqual(['BAT', 'OWL']);
  } finally {
    await database.close();
    await created.drop();
  }
});
