import { otherSide, SIDES } from '@spellkeeper/competition';
import { at } from '@spellkeeper/decider';
import { gameOffers, type RulingOffer, type WordStanding } from '@spellkeeper/game';
import type { Scene } from '../scenes';
import { nameOfPart, nameOfSides } from '../wording';
import type { RemedyFields } from './remedy-fields';

interface Blank {
  readonly field: keyof RemedyFields;
  readonly label: string;
  readonly isNumber: boolean;
  readonly step?: number;
  readonly choices: readonly string[];
}

/** One choice of a ruling form. The form itself then need know nothing of any game. */
export interface Offer {
  readonly label: string;
  readonly remedy: RemedyFields;
  readonly blanks: readonly Blank[];
}

const STANDINGS: Record<WordStanding, string> = {
  valid: 'valid',
  invalid: 'invalid',
  wizard: 'a Wizard Word',
  ordinary: 'an ordinary word',
};

function offer(label: string, remedy: RemedyFields, ...blanks: Blank[]): Offer {
  return { label, remedy, blanks };
}

function number(field: Blank['field'], label: string): Blank {
  return { field, label, isNumber: true, choices: [] };
}

function text(field: Blank['field'], label: string, choices: readonly string[] = []): Blank {
  return { field, label, isNumber: false, choices };
}

export function upholding(isAppeal: boolean): Offer {
  const label = isAppeal ? 'Dismiss the appeal, and let the ruling stand' : 'Uphold the record as it stands';
  return offer(label, { kind: 'uphold' });
}

export function offersIn(scene: Scene): Offer[] {
  const { game, part } = scene;
  if (!game) return scene.board === null ? totalsOffers(scene) : boardOffers(scene);
  return [...(part?.offers ?? []), ...gameOffers(game)].flatMap((offered) => spellOut(offered, scene));
}

function spellOut(offered: RulingOffer, scene: Scene): Offer[] {
  const { kind } = offered;
  const inPart = { kind, part: scene.part?.id };
  switch (kind) {
    case 'declare-word': {
      const { word } = offered;
      return offered.as.map((as) => offer(`Declare ${word} ${STANDINGS[as]}`, { ...inPart, word, as }));
    }
    case 'adjust-points':
      return offered.seats.map((seat) =>
        offer(
          `Adjust ${at(scene.seats, seat)}’s points`,
          { ...inPart, seat },
          number('points', 'Points to add, or with a minus sign to take away'),
        ),
      );
    case 'void-part':
      return scene.part ? [offer(`Void ${nameOfPart(scene.part, scene)}`, inPart)] : [];
    case 'correct-die':
      return [
        offer(
          `Correct the ${offered.name} die`,
          { ...inPart, die: offered.die },
          text('face', 'What it showed', offered.faces),
        ),
      ];
    case 'correct-layout':
      return [
        offer('Correct the layout', inPart, text('layout', `The layout, in place of “${offered.layout}”`)),
      ];
    case 'void-game':
      return [
        offer(scene.board === null ? 'Void the game' : 'Void the game, and have the board played again', {
          kind,
        }),
      ];
    case 'overturn-loss':
      return offered.sides.map((side) =>
        offer(`Overturn the loss recorded against ${nameOfSides([side], scene)}`, { kind, side }),
      );
    case 'award-forfeit':
      return offered.sides.map((side) =>
        offer(`Have ${nameOfSides([side], scene)} forfeit the game`, { kind, side }),
      );
  }
}

function boardOffers({ teams }: Scene): Offer[] {
  const kind = 'set-result';
  const scores = SIDES.map((side) => number(side, `Score for ${teams[side]}`));
  return [
    offer('Set the result aside, and have the board played', { kind: 'play-board' }),
    ...SIDES.map((side) =>
      offer(`Have ${teams[otherSide(side)]} forfeit the board`, { kind, verdict: side }),
    ),
    offer('Have both sides forfeit the board', { kind, verdict: 'double-forfeit' }),
    ...SIDES.map((side) =>
      offer(`Correct the result to a win for ${teams[side]}`, { kind, verdict: side }, ...scores),
    ),
    offer('Correct the result to a draw', { kind, verdict: 'draw' }, ...scores),
  ];
}

function totalsOffers({ teams }: Scene): Offer[] {
  const kind = 'set-totals';
  const points = [
    ...SIDES.map((side) => ({
      ...number(`${side}BoardPoints`, `Board points for ${teams[side]}`),
      step: 0.5,
    })),
    ...SIDES.map((side) => number(side, `Game points for ${teams[side]}, or 0 if they are not known`)),
  ];
  return [
    ...SIDES.map((side) =>
      offer(`Correct the result to a win for ${teams[side]}`, { kind, verdict: side }, ...points),
    ),
    offer('Correct the result to a draw', { kind, verdict: 'draw' }, ...points),
  ];
}
