import { setTimeout as sleep } from 'node:timers/promises';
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
    const prisma = database.prisma.$extends({
      query: {
        async $allOperations({ args, query }) {
          const place = ++queries;
          if (place === 2) {
            second = store.pin({ dictionary }, []);
            await sleep(200);
          }
          const answer = await query(args);
          if (place === 3) await first;
          return answer;
        },
      },
    });
    const store = new WordListStore({ prisma });
    const first = store.pin({ dictionary }, []);
    expect([await first, await second]).toEqual(Array(2).fill({ dictionary: dictionary.hash }));

    const later = await new WordListStore(database).pinned({ dictionary: dictionary.hash });
    expect(later.dictionary.words()).toEqual(['BAT', 'OWL']);
  } finally {
    await database.close();
    await created.drop();
  }
});
