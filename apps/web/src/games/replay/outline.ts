import { partsOf, partSpans, type Part, type Span } from '@spellkeeper/game';
import type { GameKind } from '../game-kind';
import { latestOf, type Moment } from '../moments';
import { rulingsAmong, type MadeRuling } from '../ruling-history';

/** A whole game's hands or rounds and its rulings, as they now stand, and where each lies among its steps. */
export interface Outline {
  readonly parts: readonly Part[];
  readonly spans: ReadonlyMap<string, Span>;
  /** The steps that end a hand or round. */
  readonly landmarks: readonly number[];
  readonly rulings: readonly MadeRuling[];
}

export function outlineOf(kind: GameKind, moments: readonly Moment[]): Outline {
  const { game } = latestOf(moments);
  const spans = partSpans(
    game.rules,
    moments.map(({ event }) => event),
  );
  const landmarks = moments.flatMap(({ event, version }) =>
    kind.landmarks.includes(event.type) ? version : [],
  );
  return { parts: partsOf(game), spans, landmarks, rulings: rulingsAmong(moments) };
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

/** The step that scores a hand or round, or its latest if it is unfinished. */
export function endOf({ spans, landmarks }: Outline, part: string | null): number | undefined {
  const span = part === null ? undefined : spans.get(part);
  return span && (landmarks.find((step) => span.first <= step && step <= span.last) ?? span.last);
}
