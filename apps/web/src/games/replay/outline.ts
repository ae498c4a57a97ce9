import { partsOf, partSpans, type Part, type Span } from '@spellkeeper/game';
import { latestOf, type Moment } from '../moments';
import { rulingsAmong, type MadeRuling } from '../ruling-history';

/** A whole game's hands or rounds and its rulings, as they now stand, and where each lies among its steps. */
export interface Outline {
  readonly parts: readonly Part[];
  readonly spans: ReadonlyMap<string, Span>;
  readonly rulings: readonly MadeRuling[];
}

export function outlineOf(moments: readonly Moment[]): Outline {
  const { game } = latestOf(moments);
  const spans = partSpans(
    game.rules,
    moments.map(({ event }) => event),
  );
  return { parts: partsOf(game), spans, rulings: rulingsAmong(moments) };
}

/** The ruling that added a step, if one did. */
export function rulingAt({ rulings }: Outline, step: number): MadeRuling | undefined {
  return rulings.find(({ moment, lastStep }) => moment.version <= step && step <= lastStep);
}

/** The hand or round that a step plays, or rules on. */
export function partAt(outline: Outline, step: number): Part | null {
  const ruling = rulingAt(outline, step);
  const played = [...outline.spans].find(([, { first, last }]) => first <= step && step <= last);
  const id = ruling ? ruling.part : played?.[0];
  return outline.parts.find((part) => part.id === id) ?? null;
}
