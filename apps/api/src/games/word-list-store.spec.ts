import { openDatabase } from '@spellkeeper/database';
import { createTestDatabase } from '@spellkeeper/database/testing';
import { wordListOf } from '@spellkeeper/lexicon';
import { WordListStore } from './word-list-store';

it('lets a game pin a list that another stores while it is still looking, and keeps it for the next server', async () => {
  const created = await createTestDatabase();
  const database = await openDatabase(created.location);
  try {
    const dictionary = wordListOf(['OWL', 'BAT']);
    let second,
      queries = 0;
    // The first pin looks, then stores. Between the two the second looks, and hears nothing until the first is done.
    const pool = {
      async query(...question) {
        const place = ++queries;
        if (place === 2) second = store.pin({ dictionary }, []);
        const answer = await database.pool.query(...question);
        if (place === 3) await first;
        return answer;
      },
    };
    const store = new WordListStore({ pool });
    const first = store.pin({ dictionary }, []);
    expect([await first, await second]).toEqual(Array(2).fill({ dictionary: dictionary.hash }));

    const later = await new WordListStore(database).pinned({ dictionary: dictionary.hash });
    expect(later.dictionary).toMatchObject({ text: 'BAT\nOWL', hash: dictionary.hash });
  } finally {
    await database.close();
    await created.drop();
  }
});
