import {
  bracketOf,
  formatPoints,
  nameOfKnockoutRound,
  SIDES,
  type Season,
  type Side,
  type Slot,
  type StageKey,
} from '@spellkeeper/competition';
import escapeHtml from 'escape-html';

/** As on the site: from the last 64. */
const MOST_ROUNDS = 6;

export const BRACKET_STYLE = `
h2, h3 { margin: 0 0 .3rem; font-size: 1rem; font-weight: 600 }
.bracket { display: grid; gap: .6rem; margin-bottom: .6rem }
.bracket section { display: flex; flex-direction: column }
.bracket :is(h2, h3) { color: #5d5368; font-size: .8rem }
.bracket ol { display: grid; flex: 1; gap: .4rem; align-items: center; margin: 0; padding: 0; list-style: none }
.bracket li { padding: .2rem .45rem; border: 1px solid #ddd0b4; border-radius: .5rem }
.bracket li div { display: flex; gap: .4rem; padding: .1rem 0 }
.bracket li div > :first-child { flex: 1 }
.bracket i, .bracket small { color: #5d5368 }
.bracket span { white-space: nowrap }
.through { font-weight: 700 }
@media (min-width: 40rem) { .bracket { grid-auto-flow: column; grid-auto-columns: minmax(0, 18rem) } .bracket ol { grid-auto-rows: 1fr } }`;

type NameOf = (team: string) => string;

function seat(slot: Slot, side: Side, nameOf: NameOf): string {
  const team = slot[side];
  if (!team) return `<div><i>${team === null ? 'Bye' : 'To be decided'}</i></div>`;
  const name = `<bdi>${escapeHtml(nameOf(team))}</bdi>`;
  const result = slot.fixture?.result;
  const points = result ? `<span>${formatPoints(result.boardPoints[side])}</span>` : '';
  return slot.winner === team
    ? `<div class="through">${name}<span role="img" aria-label="goes through">✓</span>${points}</div>`
    : `<div>${name}${points}</div>`;
}

function meeting(slot: Slot, nameOf: NameOf): string {
  const seats = SIDES.map((side) => seat(slot, side, nameOf)).join('');
  return `<li>${slot.thirdPlace ? '<small>Third place</small>' : ''}${seats}</li>`;
}

/** A knockout's rounds, side by side where the frame is wide enough, and otherwise one under another. */
export function bracketMarkup(season: Season, stage: StageKey, nameOf: NameOf): string {
  const { divisions } = season.settings;
  const division = divisions.length > 1 ? divisions[stage.division - 1]?.name : undefined;
  const heading = division ? 'h3' : 'h2';
  const rounds = bracketOf(season, stage)
    .slice(-MOST_ROUNDS)
    .map(({ slots }, index, { length }) => {
      const name = nameOfKnockoutRound(length - 1 - index);
      const meetings = slots.map((slot) => meeting(slot, nameOf)).join('\n');
      return `<section><${heading}>${name}</${heading}><ol>${meetings}</ol></section>`;
    });
  return `${division ? `<h2>${escapeHtml(division)}</h2>` : ''}<div class="bracket">${rounds.join('')}</div>`;
}
