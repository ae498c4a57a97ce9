import type { ListsAtHand, Mover, Recovered } from '@spellkeeper/game';
import { wordListOf, type WordList } from '@spellkeeper/lexicon';
import type { WxyzaerdsMove } from './moves';
import { placementsOf } from './placing';
import type { WxyzaerdsEvent } from './schema';
import type { WxyzaerdsState } from './state';

type Sent = Recovered<WxyzaerdsMove>['sent'];

function moved(by: Mover, move: WxyzaerdsMove): Sent {
  return { type: 'Move', by, move };
}

/** A command's first event says what was chosen. The rest follow from it. */
function sentBehind([event, next]: readonly WxyzaerdsEvent[]): Sent {
  switch (event?.type) {
    case 'ProvidenceRolled':
      return moved(event.starter, { type: 'NameStarter', seat: event.starter });
    case 'DiceRolled': {
      const { seat, faces, cobra, valueDice, typed } = event;
      if (!typed) return moved(seat, { type: 'Roll' });
      if (next?.type !== 'HandSubmitted' && next?.type !== 'WordClaimed') return null;
      return moved(seat, {
        type: 'TypeHand',
        layout: next.layout,
        cobra,
        faces: typed.whole ? faces : null,
        valueDice,
        key: typed.key,
        claim: next.type === 'WordClaimed' ? { word: next.word, as: next.as } : null,
      });
    }
    case 'CobraRerolled':
      return moved(event.seat, { type: 'RerollCobra' });
    case 'LettersRerolled':
      return moved(event.seat, { type: 'RerollLetters', dice: event.dice });
    case 'HandSubmitted':
      return moved(event.seat, { type: 'SubmitHand', layout: placementsOf(event), claim: null });
    case 'WordClaimed': {
      const claim = { word: event.word, as: event.as };
      return moved(event.seat, { type: 'SubmitHand', layout: placementsOf(event), claim });
    }
    case 'ClaimAnswered':
      return moved(event.by, { type: 'AnswerClaim', accept: event.accept });
    case 'ClaimWithdrawn':
      return moved(event.seat, { type: 'WithdrawClaim' });
    case 'PlayerResigned':
      return { type: 'Resign', seat: event.seat };
    default:
      return null;
  }
}

export function recover(
  _: WxyzaerdsState,
  events: readonly WxyzaerdsEvent[],
  lists: ListsAtHand,
): Recovered<WxyzaerdsMove> {
  const first = events.find(({ type }) => type !== 'DiceRolled');
  const scored = first?.type === 'HandRescored' ? first.ruled : first;
  const formations = scored && 'formations' in scored ? scored.formations : [];
  const onTrust = formations.flatMap(({ list, text }) =>
    list !== null && lists[list] === null ? { list, entry: text } : [],
  );
  const standIn = (name: string): WordList =>
    wordListOf(onTrust.filter(({ list }) => list === name).map(({ entry }) => entry));
  const wordLists = Object.entries(lists).map(([name, list]) => [name, list ?? standIn(name)] as const);
  return { sent: sentBehind(events), wordLists: Object.fromEntries(wordLists), onTrust };
}
