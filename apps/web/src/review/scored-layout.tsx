import { COBRA_FACES, DEFAULT_OPTIONS, DIE_COLOURS, type FormationKind } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { LaidHand } from '../games/wxyzaerds/table/laid-hand';
import type * as Api from '../graphql/generated/graphql';

const KINDS: Record<Api.FormationKind, FormationKind> = {
  WORD: 'word',
  WIZARD_WORD: 'wizard-word',
  ALPHABETA: 'alphabeta',
  INVALID: 'invalid',
};

// The server has judged the layout already, so no run of it is too short.
const ANY_LENGTH = { ...DEFAULT_OPTIONS, shortestWord: 2 } as const;

interface Props {
  readonly scored: Api.ScoredLayoutFragment;
  readonly dice: readonly Api.ShownDieFragment[];
  readonly cobra: Api.CobraFace | null;
}

/** A layout as the API gives it, drawn as dice with its working. */
export function ScoredLayout({ scored, dice, cobra }: Props): ReactNode {
  return (
    <LaidHand
      options={ANY_LENGTH}
      submission={{
        ...scored,
        formations: scored.formations.map((run) => ({ ...run, kind: KINDS[run.kind], list: 'dictionary' })),
      }}
      roll={{
        dice: dice.map((die) => ({
          ...die,
          colour: DIE_COLOURS.find((name) => name === die.colour) ?? null,
        })),
        cobra: COBRA_FACES.find((face) => face.toUpperCase() === cobra) ?? null,
      }}
    />
  );
}
