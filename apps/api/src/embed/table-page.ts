import { createHash } from 'node:crypto';
import { formatPoints } from '@spellkeeper/competition';
import escapeHtml from 'escape-html';
import type { Standing } from '../leagues/standings';
import { BRACKET_STYLE } from './bracket-markup';

const REFRESH_MS = 15_000;

const STYLE = `
body { margin: 0; padding: .5rem; background: #fff; color: #251b33; font: 15px/1.3 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0 0 .4rem; font: 600 1.15rem Georgia, serif }
table { width: 100%; margin-bottom: .6rem; border-collapse: collapse; font-variant-numeric: tabular-nums }
caption { text-align: left; font-weight: 600 }
th, td { padding: .3rem .35rem; border-bottom: 1px solid #ddd0b4; text-align: right; white-space: nowrap }
thead th { color: #5d5368; font-size: .8rem }
abbr { text-decoration: none }
.team { width: 100%; text-align: left; white-space: normal }
td:last-child { font-weight: 700 }
tbody th { font-weight: 500 }
p { margin: 0; font-size: .85rem }
a { color: #522c8f }
@media (max-width: 26rem) { .minor { display: none } }${BRACKET_STYLE}`;

// A failed fetch leaves the table as it is. A 404 means that the league has closed its doors, and is shown.
const SCRIPT = `
setInterval(async () => {
  if (document.hidden) return;
  const answer = await fetch(location.href).catch(() => null);
  if (!answer || (!answer.ok && answer.status !== 404)) return;
  const latest = new DOMParser().parseFromString(await answer.text(), 'text/html').querySelector('main');
  const shown = document.querySelector('main');
  if (!shown.isEqualNode(latest)) shown.replaceWith(latest);
}, ${REFRESH_MS});`;

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** Any site may frame the page, in which nothing runs but the script above. */
export const PAGE_POLICY = `default-src 'none'; connect-src 'self'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}`;

const COLUMNS = [
  { short: 'P', title: 'Played', figure: 'played' },
  { short: 'W', title: 'Won', figure: 'won', minor: true },
  { short: 'D', title: 'Drawn', figure: 'drawn', minor: true },
  { short: 'L', title: 'Lost', figure: 'lost', minor: true },
  { short: 'BP', title: 'Board points', figure: 'boardPoints' },
  { short: 'Spread', title: 'Points for, less points against', figure: 'spread', minor: true },
  { short: 'Pts', title: 'Match points', figure: 'matchPoints' },
] as const;

const classOf = (column: (typeof COLUMNS)[number]): string => ('minor' in column ? ' class="minor"' : '');

function row(standing: Standing): string {
  const cells = COLUMNS.map(
    (column) =>
      `<td${classOf(column)}>${column.figure === 'spread' && standing.spread > 0 ? '+' : ''}${formatPoints(standing[column.figure])}</td>`,
  );
  const team = `<bdi>${escapeHtml(standing.team)}</bdi>${standing.hasWithdrawn ? ' (withdrawn)' : ''}`;
  return `<tr><td>${standing.rank}</td><th scope="row" class="team">${team}</th>${cells.join('')}</tr>`;
}

function table(name: string, standings: readonly Standing[]): string {
  const headings = COLUMNS.map(
    (column) => `<th scope="col"${classOf(column)}><abbr title="${column.title}">${column.short}</abbr></th>`,
  );
  return `<table>${name && `<caption>${escapeHtml(name)}</caption>`}
<thead><tr><th scope="col"><abbr title="Place">#</abbr></th><th scope="col" class="team">Team</th>${headings.join('')}</tr></thead>
<tbody>${standings.map(row).join('\n')}</tbody></table>`;
}

function page(title: string, content: string): string {
  return `<!doctype html>
<html lang="en-GB"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title><style>${STYLE}</style></head>
<body><main><h1>${escapeHtml(title)}</h1>${content}</main><script>${SCRIPT}</script></body></html>`;
}

/** `brackets` are markup. */
export function tablePage(
  title: string,
  standings: readonly Standing[],
  brackets: readonly string[],
  seasonPath: string,
): string {
  const tables = [...new Set(standings.map((standing) => standing.table))].map((name) =>
    table(
      name,
      standings.filter((standing) => standing.table === name),
    ),
  );
  const link = `<p><a href="${escapeHtml(seasonPath)}" target="_blank">Fixtures and results on Spellkeeper</a></p>`;
  return page(
    title,
    ([...tables, ...brackets].join('') || '<p>There is nothing to show until the season starts.</p>') + link,
  );
}

export const MISSING_PAGE = page(
  'No table to show',
  '<p>There is no such table, or its league is for members only.</p>',
);
