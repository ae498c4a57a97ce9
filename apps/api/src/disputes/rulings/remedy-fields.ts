import type { Verdict } from '@spellkeeper/competition';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import type { Remedy } from '@spellkeeper/disputes';
import { remedySchema } from '@spellkeeper/disputes/schema';
import type { WordStanding } from '@spellkeeper/game';

const OWN_KINDS = ['uphold', 'set-result', 'play-board', 'set-totals', 'reverse'] as const;
export const REMEDY_KINDS = [
  ...OWN_KINDS,
  'declare-word',
  'adjust-points',
  'void-part',
  'correct-die',
  'correct-layout',
  'void-game',
  'overturn-loss',
  'award-forfeit',
] as const;

/** A remedy as GraphQL has it, in and out: flat, whatever its kind. */
export type RemedyFields = { readonly kind: (typeof REMEDY_KINDS)[number] } & {
  readonly [Name in 'part' | 'word' | 'face' | 'layout']?: string | null;
} & {
  readonly [Name in 'seat' | 'points' | 'die' | 'side' | 'home' | 'away' | 'ruling']?: number | string | null;
} & {
  readonly homeBoardPoints?: number | null;
  readonly awayBoardPoints?: number | null;
  readonly as?: WordStanding | null;
  readonly verdict?: Verdict | null;
};

export function fieldsOf(remedy: Remedy): RemedyFields {
  if (remedy.kind === 'decree') return remedy.decree;
  if (remedy.kind === 'set-totals') {
    const { boardPoints, gamePoints, ...rest } = remedy;
    return { ...rest, ...gamePoints, homeBoardPoints: boardPoints.home, awayBoardPoints: boardPoints.away };
  }
  return remedy.kind === 'set-result'
    ? { kind: remedy.kind, verdict: remedy.verdict, ...remedy.gamePoints }
    : remedy;
}

export function remedyFrom(fields: RemedyFields): Checked<Remedy> {
  const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null));
  const parsed = remedySchema.safeParse(nested(fields.kind, given));
  if (parsed.success) return valid(parsed.data);
  const [issue] = parsed.error.issues;
  if (issue?.code === 'unrecognized_keys')
    return refuse('bad-ruling', `That kind of ruling takes no “${issue.keys[0]}”.`);
  const last = String(issue?.path.at(-1));
  const field = issue?.path[0] === 'boardPoints' ? `${last}BoardPoints` : last;
  return refuse(
    'bad-ruling',
    field in given ? `“${field}”: ${issue?.message}` : `That kind of ruling needs “${field}”.`,
  );
}

function nested(kind: RemedyFields['kind'], given: Record<string, unknown>): object {
  if (!OWN_KINDS.some((own) => own === kind)) return { kind: 'decree', decree: given };
  if (kind === 'set-totals') {
    const { home = 0, away = 0, homeBoardPoints, awayBoardPoints, ...rest } = given;
    return {
      ...rest,
      boardPoints: { home: homeBoardPoints, away: awayBoardPoints },
      gamePoints: { home, away },
    };
  }
  if (kind !== 'set-result') return given;
  const { home, away, ...rest } = given;
  return { ...rest, gamePoints: home === undefined && away === undefined ? null : { home, away } };
}
