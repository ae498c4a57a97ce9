import type { WordList } from '@spellkeeper/lexicon';
import { starterWizardWords } from '@spellkeeper/wxyzaerds';

/** The small lists that come with Spellkeeper. The dictionary is large, so each caller has its own way to that. */
export async function bundledList(name: string): Promise<WordList | null> {
  if (name === 'wizardWords') return starterWizardWords;
  return name === 'housePuzzles' ? (await import('@spellkeeper/wordplay/house')).housePuzzles : null;
}
