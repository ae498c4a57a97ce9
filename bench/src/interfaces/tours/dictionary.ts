import { at } from '@spellkeeper/decider';
import { captainOf, type Landmarks } from '../landmarks';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const WORDS = LETTERS.flatMap((first) => LETTERS.map((second) => `ZQ${first}${second}`));

export async function tourDictionary({ spectator, swiss }: Landmarks, lap: number): Promise<void> {
  const { organiser, id: dictionaryId } = swiss;
  const player = await captainOf(at(swiss.fixtures, 0).home, spectator);
  const ending = at(LETTERS, lap);
  const word = { dictionaryId, word: `GLIMMER${ending}Q`, as: 'WIZARD_WORD', definition: 'A small light.' };
  await player.prepare('proposeWord', word);
  await organiser.send('declineWord', word);
  await player.send('proposeWord', word);
  await organiser.send('acceptWord', word);
  await organiser.send('defineWord', { ...word, definition: 'A very small light.' });
  await organiser.send('removeWord', word);

  const file = { text: WORDS.map((stem) => stem + ending).join('\n') };
  await organiser.ask('WordImportPreview', { id: dictionaryId, file });
  await organiser.send('importWords', { dictionaryId, file });
  await organiser.send('importBaseDictionary', { dictionaryId, file, name: `List ${ending}` });
  await organiser.send('chooseBaseDictionary', { dictionaryId, from: null });
  const contents = Object.fromEntries(LETTERS.map((letter) => [letter, 1]));
  const set = { dictionaryId, kind: 'LETTER_VALUES', name: 'Flat', contents };
  await organiser.send('saveSet', set);
  await organiser.send('removeSet', set);
  await spectator.hear('DictionaryChanged', { dictionaryId, after: 0 });
}
