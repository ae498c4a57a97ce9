import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { starterWizardWords } from '@spellkeeper/wxyzaerds';
import { decideGuided, stateAfter } from './guided-game';
import { LESSONS } from './lessons';

const lists = { dictionary: englishDictionary(), wizardWords: starterWizardWords };
const lay = (layout) => ({ type: 'SubmitHand', layout, claim: null });
const reroll = (...dice) => ({ type: 'RerollLetters', dice });
const ROLL = { type: 'Roll' };

it('can be played as it advises, and answers each wrong turning with a hint', () => {
  const events = [];
  const script = [
    [ROLL],
    [lay(''), /PLANET/],
    [lay('PLT'), /not in the word lists/],
    [lay('PLANET')],
    [ROLL],
    [lay('HOG'), /Re-roll Cobra/],
    [{ type: 'RerollCobra' }],
    [reroll(4), /the J and the Q/],
    [reroll(0, 1, 4, 6, 8)],
    [lay('GROW'), /GROWTH/],
    [lay('GROWTH')],
    [ROLL],
    [lay('CAT'), /WAND/],
    [lay('WAND')],
    [ROLL],
    [lay('JAM/.../HOG'), /share a die/],
    [lay('JAM/O../G..')],
  ];
  for (const [move, hint] of script) {
    const decision = decideGuided(stateAfter(events), move, lists);
    expect(decision.refusal?.message).toEqual(hint && expect.stringMatching(hint));
    events.push(...(decision.events ?? []));
  }

  const { phase, sheet } = stateAfter(events);
  expect(phase).toBe('over');
  const shown = sheet.map(({ roll }) => roll.dice.map(({ face }) => face).join(''));
  expect(shown).toEqual(LESSONS.map(({ faces }) => faces).with(1, 'WHOGRATKS'));
});
