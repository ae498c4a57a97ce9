import { at } from '@spellkeeper/decider';
import type { ReactNode } from 'react';
import { percentAlong, ticksFor } from './chart-scale';
import { figure } from './wording';

export interface ChartPoint {
  readonly x: number;
  readonly y: number;
  /** How far `y` could be out either way, drawn as a band. */
  readonly margin?: number;
}

interface Series<Point extends ChartPoint = ChartPoint> {
  readonly name: string;
  readonly hue: number;
  readonly points: readonly Point[];
}

interface Props<Point extends ChartPoint> {
  /** What the chart shows, for those who cannot see it. The page must also give its figures as text. */
  readonly label: string;
  readonly series: readonly Series<Point>[];
  readonly xTicks: readonly { readonly x: number; readonly label: ReactNode }[];
  /** Where to rule an upright line. */
  readonly marker?: number;
  /** Wraps a point's dot, as in a link, which should stay out of the tab order. */
  readonly mark?: (point: Point, dot: ReactNode) => ReactNode;
}

// Four dashes and three shapes tell twelve lines apart without their colours.
const DASHES = [undefined, '7 5', '1 6', '12 5 1 5'];
const SHAPES = ['M-4 0a4 4 0 108 0 4 4 0 10-8 0', 'M-3.5-3.5h7v7h-7z', 'M0-5l5 8.5H-5z'];
/** A line with more points shows a dot only under the pointer. */
const MOST_DOTS = 30;

const colourOf = (hue: number): string => `oklch(0.63 0.13 ${hue})`;
const shapeOf = (line: number): string => at(SHAPES, line % SHAPES.length);

/** Lines against a scale of whole numbers. It fills the width that it is given, and its text keeps its size. */
export function LineChart<Point extends ChartPoint>({
  label,
  series,
  xTicks,
  marker,
  mark,
}: Props<Point>): ReactNode {
  const points = series.flatMap((line) => line.points);
  const yTicks = ticksFor(points.flatMap(({ y, margin = 0 }) => [y - margin, y + margin]));
  const across = percentAlong([...points, ...xTicks].map(({ x }) => x));
  const up = percentAlong(yTicks);
  const down = (y: number): number => 100 - up(y);
  const trace = (line: readonly Point[], margins: number): string[] =>
    line.map(({ x, y, margin = 0 }) => `${across(x)} ${down(y + margins * margin)}`);
  return (
    <figure className="min-w-0 text-xs tabular-nums">
      <div className="relative pt-2 pr-3 pb-7 pl-11">
        {/* Beside the drawing rather than round it, since an image may hold no links. */}
        <span role="img" aria-label={label} className="pointer-events-none absolute inset-0" />
        <svg aria-hidden className="block h-48 w-full overflow-visible fill-muted sm:h-60">
          {yTicks.map((y) => (
            <svg key={y} y={`${down(y)}%`} overflow="visible">
              <line x2="100%" className="stroke-line" />
              <text x="-10" dy="0.35em" textAnchor="end">
                {figure(y)}
              </text>
            </svg>
          ))}
          {xTicks.map(({ x, label }) => (
            <text key={x} x={`${across(x)}%`} y="100%" dy="1.7em" textAnchor={anchorAt(across(x))}>
              {label}
            </text>
          ))}
          {marker !== undefined && (
            <line
              x1={`${across(marker)}%`}
              x2={`${across(marker)}%`}
              y2="100%"
              className="stroke-gold stroke-2"
            />
          )}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">
            {series.map(
              ({ hue, points }, line) =>
                points.length > 0 && (
                  <g key={line}>
                    <path
                      d={`M${[...trace(points, 1), ...trace(points, -1).reverse()].join('L')}z`}
                      fill={colourOf(hue)}
                      opacity="0.15"
                    />
                    <ChartLine path={`M${trace(points, 0).join('L')}`} hue={hue} line={line} />
                  </g>
                ),
            )}
          </svg>
          {series.map(({ hue, points }, line) =>
            points.map((point, index) => {
              const shown = points.length <= MOST_DOTS || index === points.length - 1;
              const dot = (
                <path
                  d={shapeOf(line)}
                  fill={colourOf(hue)}
                  className={`stroke-transparent stroke-12 ${shown ? '' : 'opacity-0 hover:opacity-100'}`}
                />
              );
              return (
                <svg
                  key={`${line}/${index}`}
                  x={`${across(point.x)}%`}
                  y={`${down(point.y)}%`}
                  overflow="visible"
                >
                  {mark ? mark(point, dot) : dot}
                </svg>
              );
            }),
          )}
        </svg>
      </div>
      {series.length > 1 && <Legend series={series} />}
    </figure>
  );
}

/** Keeps the labels at either end inside the chart. */
function anchorAt(percent: number): 'start' | 'middle' | 'end' {
  if (percent < 5) return 'start';
  return percent > 95 ? 'end' : 'middle';
}

interface LineProps {
  readonly path: string;
  readonly hue: number;
  /** Its place among the lines, which gives it its dashes. */
  readonly line?: number;
}

/** A line whose width stays the same however its drawing is stretched. */
export function ChartLine({ path, hue, line = 0 }: LineProps): ReactNode {
  return (
    <path
      d={path}
      fill="none"
      stroke={colourOf(hue)}
      strokeWidth="2.5"
      strokeDasharray={DASHES[line % DASHES.length]}
      strokeLinecap="round"
      strokeLinejoin="round"
      vectorEffect="non-scaling-stroke"
    />
  );
}

function Legend({ series }: { readonly series: readonly Series[] }): ReactNode {
  return (
    <figcaption className="mt-1 flex flex-wrap justify-center gap-x-4 gap-y-1 text-sm normal-nums">
      {series.map(({ name, hue }, line) => (
        <span key={line} className="flex min-w-0 items-center gap-1.5">
          <svg aria-hidden viewBox="-20 -6 40 12" className="h-3 w-10 shrink-0">
            <ChartLine path="M-19 0H19" hue={hue} line={line} />
            <path d={shapeOf(line)} fill={colourOf(hue)} />
          </svg>
          <span className="truncate">{name}</span>
        </span>
      ))}
    </figcaption>
  );
}
