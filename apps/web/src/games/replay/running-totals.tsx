import { at } from '@spellkeeper/decider';
import type { Part, Span } from '@spellkeeper/game';
import { use, useMemo, type ReactNode } from 'react';
import { Card } from '../../ui/card';
import { LineChart, type ChartPoint } from '../../ui/line-chart';
import { figure, listOf } from '../../ui/wording';
import { latestOf, type Moment } from '../moments';
import { GoToStep } from '../step-link';

const FIRST_HUE = 295;
/** The golden angle, which keeps any number of hues apart. */
const HUE_STEP = 137.5;

interface Props {
  readonly moments: readonly Moment[];
  readonly parts: readonly Part[];
  readonly spans: ReadonlyMap<string, Span>;
  readonly names: readonly string[];
  readonly step: number;
}

interface Total extends ChartPoint {
  /** It only carries the line level up to the next change. */
  readonly held?: boolean;
}

/** A line for each seat, with a point wherever its total changed. */
function linesOf(moments: readonly Moment[]): Total[][] {
  const lines: Total[][] = latestOf(moments).game.summary.seats.map(() => []);
  for (const { version, game } of moments) {
    for (const [seat, total] of game.rules.scores(game.play).entries()) {
      const line = at(lines, seat);
      const last = line.at(-1);
      if (last?.y === total && version < moments.length) continue;
      if (last && last.x < version - 1 && last.y !== total)
        line.push({ x: version - 1, y: last.y, held: true });
      line.push({ x: version, y: total });
    }
  }
  return lines;
}

export function RunningTotals({ moments, parts, spans, names, step }: Props): ReactNode {
  const goTo = use(GoToStep);
  const lines = useMemo(() => linesOf(moments), [moments]);
  if (!parts.some(({ finished }) => finished)) return null;

  const starts = parts.flatMap(({ id, name }) => {
    const span = spans.get(id);
    return span ? { x: span.first, label: name } : [];
  });
  const named = starts.filter(({ label }, place) => label !== starts[place - 1]?.label);
  const xTicks = [...new Set([0, Math.floor(named.length / 2)])].flatMap((place) => named[place] ?? []);
  const totals = lines.map((line, seat) => `${names[seat]} ${figure(line.at(-1)?.y ?? 0)}`);
  return (
    <Card title="Running totals">
      <LineChart
        label={`Each player’s total, step by step. The latest: ${listOf(totals)}.`}
        series={lines.map((points, seat) => ({
          name: at(names, seat),
          hue: FIRST_HUE + seat * HUE_STEP,
          points,
        }))}
        xTicks={[
          ...xTicks,
          { x: moments.length, label: latestOf(moments).game.summary.result ? 'End' : 'Now' },
        ]}
        marker={step}
        mark={({ x, y, held }, dot) =>
          !held && (
            <g className="cursor-pointer" onClick={() => goTo?.(x)}>
              <title>{`${figure(y)} at step ${x}`}</title>
              {dot}
            </g>
          )
        }
      />
    </Card>
  );
}
