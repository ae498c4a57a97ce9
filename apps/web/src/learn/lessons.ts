import { COBRA_WORD_BONUS, TALLY_BONUS, type CobraFace, type HandScore } from '@spellkeeper/wxyzaerds';

/** One thing to do. No other move is allowed until it is done. */
export interface Task {
  readonly move: 'RerollCobra' | 'RerollLetters' | 'SubmitHand';
  readonly advice: string;
  /** For a move of the right kind that misses the point. */
  readonly hint: string;
}

export interface Lesson {
  readonly title: string;
  /** Before the roll. */
  readonly preface: string;
  /** The face of each die in the pool, and what it shows if it is re-rolled. */
  readonly faces: string;
  readonly rerolledFaces?: string;
  /** Its first face, and its last. */
  readonly cobra: readonly [CobraFace, CobraFace];
  readonly tasks: readonly Task[];
  isMet(score: HandScore): boolean;
}

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Words',
    preface:
      'In each hand you roll the dice and spell with them. For these four hands, the dice are arranged.',
    faces: 'NPATMELKF',
    cobra: ['element', 'element'],
    tasks: [
      {
        move: 'SubmitHand',
        advice:
          'Tap the dice, or type, to spell a word such as PLANET. It scores each die’s small number, and 1 more for each die.',
        hint: 'Spell a word of three letters or more first. PLANET is one.',
      },
    ],
    isMet: ({ total }) => total > 0,
  },
  {
    title: 'The Cobra',
    preface: 'Every roll has a Cobra die too. Its face says how many letters you may re-roll.',
    faces: 'WHOGJAQKV',
    rerolledFaces: 'WHOGRETLS',
    cobra: ['truth', 'growth'],
    tasks: [
      {
        move: 'RerollCobra',
        advice:
          'The Cobra shows Truth, which lets you re-roll only 2 letters. You may re-roll the Cobra itself once: try it.',
        hint: 'Press “Re-roll Cobra” first.',
      },
      {
        move: 'RerollLetters',
        advice:
          'Growth lets you re-roll up to 5 letters, all at once. Re-roll the J and the Q, and any others that you like.',
        hint: 'Re-roll the J and the Q first.',
      },
      {
        move: 'SubmitHand',
        advice: `The name of the Cobra’s face is worth ${COBRA_WORD_BONUS} more, and now you can spell it: GROWTH.`,
        hint: 'Spell GROWTH, for the Cobra’s bonus.',
      },
    ],
    isMet: ({ cobraBonus }) => cobraBonus > 0,
  },
  {
    title: 'Wizard Words',
    preface: `Each hand puts a mark against its Cobra face, and every five of one face earn ${TALLY_BONUS} at the end. Next, some magic.`,
    faces: 'WCATNOFDV',
    cobra: ['growth', 'growth'],
    tasks: [
      {
        move: 'SubmitHand',
        advice:
          'A Wizard Word is a word of wizardry, and its letters count double. Find one: a wizard waves it.',
        hint: 'That has no Wizard Word. Try WAND.',
      },
    ],
    isMet: ({ formations }) => formations.some(({ kind }) => kind === 'wizard-word'),
  },
  {
    title: 'Junctions',
    preface:
      'A Wizard Word also adds a die to the pool, for everyone. You now have ten, which is plenty for two words.',
    faces: 'SHAMJOREGU',
    cobra: ['growth', 'growth'],
    tasks: [
      {
        move: 'SubmitHand',
        advice:
          'Where two words cross, the die counts double in both. Spell JAM, tap the square below the J, and add O and G.',
        hint: 'Make two words share a die: JAM across, and JOG down from its J.',
      },
    ],
    isMet: ({ formations }) => formations.some(({ dice }) => dice.some(({ doubled }) => doubled)),
  },
];
