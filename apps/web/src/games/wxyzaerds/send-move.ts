import type { WxyzaerdsMove } from '@spellkeeper/wxyzaerds';
import { command } from '../../graphql/command';
import {
  RerollCobraDocument,
  RerollLettersDocument,
  SubmitHandDocument,
} from '../../graphql/generated/graphql';
import type { Act } from '../game-kind';

/** What a player can do between rolling and the end of their hand. */
export type HandMove = Extract<WxyzaerdsMove, { type: 'RerollCobra' | 'RerollLetters' | 'SubmitHand' }>;

export function sendMove(game: string, step: number, move: HandMove): ReturnType<Parameters<Act>[0]> {
  switch (move.type) {
    case 'RerollCobra':
      return command(RerollCobraDocument, { game, step });
    case 'RerollLetters':
      return command(RerollLettersDocument, { game, step, dice: [...move.dice] });
    case 'SubmitHand': {
      const { layout, claim } = move;
      return command(SubmitHandDocument, {
        game,
        step,
        layout: typeof layout === 'string' ? { text: layout } : { placements: [...layout] },
        claim: claim && { word: claim.word, as: claim.as === 'word' ? 'WORD' : 'WIZARD_WORD' },
      });
    }
  }
}
