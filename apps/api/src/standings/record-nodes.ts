import {
  markKey,
  type Mark,
  type Marks,
  type Measure,
  type PlayedGame,
  type Ranked,
} from '@spellkeeper/competition/standings';
import { GAME_KINDS, kindOf } from '../games/game-kinds';

export type MarkedGame = Pick<PlayedGame, 'id' | 'at' | 'rules'>;

interface MarkNode {
  readonly rank: number;
  readonly playerId: string;
  readonly value: number;
  readonly unit: string;
  readonly words: string | null;
  readonly gameId: string;
  readonly part: string | null;
  readonly at: number;
  readonly underHouseRules: boolean;
}

export interface RecordNode {
  readonly gameTitle: string;
  readonly title: string;
  readonly marks: readonly MarkNode[];
}

/** Each game once, whatever its versions. */
export const GAME_NAMES = [...new Set(GAME_KINDS.map(({ rules }) => rules.name))];

/** The records that the games declare, apart from those with no marks. */
export function recordNodes(
  marksFor: (key: string, measure: Measure) => Ranked<Mark<MarkedGame>>[],
): RecordNode[] {
  return GAME_NAMES.flatMap((name) => {
    const { title: gameTitle, rules } = kindOf(name);
    return rules.feats.records.flatMap(({ title, feat, measure, unit }) => {
      const marks = marksFor(markKey(name, feat), measure).map(({ rank, id, value, feat, game }) => ({
        rank,
        playerId: id,
        value,
        unit: value === 1 ? unit : `${unit}s`,
        words: measure === 'best' ? feat.words : null,
        gameId: game.id,
        part: feat.part,
        at: game.at,
        underHouseRules: feat.houseRules,
      }));
      return marks.length > 0 ? { gameTitle, title, marks } : [];
    });
  });
}

export function personalBests(marks: Marks<MarkedGame>): RecordNode[] {
  return recordNodes((key, measure) => {
    const mark = marks.get(key)?.[measure];
    return mark ? [{ ...mark, rank: 1 }] : [];
  });
}
