import type { BotLevel } from '../../graphql/generated/graphql';
import type { GameName } from '../game-facts';

interface Level extends Readonly<Record<GameName, string>> {
  readonly value: BotLevel;
  readonly label: string;
}

/** Weakest first, each with how it plays each game. */
export const BOT_LEVELS: readonly Level[] = [
  {
    value: 'NOVICE',
    label: 'Novice',
    wxyzaerds: 'Plays one short, common word.',
    wordplay: 'Mostly offers any tile that it has.',
  },
  {
    value: 'APPRENTICE',
    label: 'Apprentice',
    wxyzaerds: 'Knows everyday words, and can cross two.',
    wordplay: 'Knows everyday words, and often slips.',
  },
  {
    value: 'ADEPT',
    label: 'Adept',
    wxyzaerds: 'Knows the Wizard Words, and builds small crosswords.',
    wordplay: 'Sees many answers early, and sometimes slips.',
  },
  {
    value: 'ARCHMAGE',
    label: 'Archmage',
    wxyzaerds: 'Knows every word, and weighs every re-roll.',
    wordplay: 'Knows every house puzzle, and never slips.',
  },
];
