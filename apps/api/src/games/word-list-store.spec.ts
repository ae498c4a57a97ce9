import { openDatabase } from '@spellkeeper/database';
import { createTestDatabase } from '@spellkeeper/database/testing';
import { wordListOf } from '@spellkeeper/lexicon';
import { WordListStore } from './word-list-store';

it('stores a list once for all who pin it together, gives it to one who was still looking, and keeps it for the next server', async () => {
  const created = await createTestDatabase();
  const database = await openDatabase(created.location);
  try {
    const dictionary = wordListOf(['OWL', 'BAT']);
    const asked = [];
    let looking;
    // A pin looks, then stores. Between the two a reader looks, and hears nothing until the pins are done.
    const pool = {
      async query(text, values) {
        const place = asked.push(text.split(' ')[0]);
        if (place === 2) looking = store.findAny(dictionary.hash);
        const answer = await database.pool.query(text, values);
        if (place === 3) await pins;
        return answer;
      },
    };
    const store = new WordListStore({ pool });
    const pins = Promise.all(Array.from({ length: 20 }, () => store.pin({ dictionary }, [])));
    expect(await pins).toEqual(Array(20).fill({ dictionary: dictionary.hash }));
    expect(await looking).toBe(dictionary);
    expect(asked).toEqual(['SELECT', 'INSERT', 'SELECT']);

    const later = await new WordListStore(database).pinned({ dictionary: dictionary.hash });
    expect(later.dictionary).toMatchObject({ text: 'BAT\nOWL', hash: dictionary.hash });
  } finally {
    await database.close();
    await created.drop();
  }
});
