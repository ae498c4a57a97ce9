import { accept, fold, refuse, valid, type Checked, type Decision } from '@spellkeeper/decider';
import type { BodyOf, SeasonEvent } from '../events';
import { playsIn } from '../result';
import { advance } from '../season/evolve';
import { fixtureOf, type Season, type SeasonFixture } from '../season/season';
import { Availability } from './availability';
import { planDuties, withoutModerator, type RotaContext } from './plan-duties';

/** Two duties, by their fixtures: the one that is offered, and the one that is wanted for it. */
export type Swap = BodyOf<'SwapDropped'>;
export type SwapProposal = BodyOf<'SwapProposed'>;

type Swappable = SeasonFixture & { readonly duty: { readonly team: string } };

const NO_SUCH_SWAP = refuse('no-such-swap', 'That swap is no longer on offer.');

/** A team's duty at a fixture that has not begun. */
export function isSwappable(fixture: SeasonFixture | undefined): fixture is Swappable {
  return fixture?.standing === 'counts' && !fixture.result && !fixture.began && Boolean(fixture.duty?.team);
}

/** A proposal lapses once either duty has begun, or has passed to another team. */
export function standingSwaps(season: Season): SwapProposal[] {
  return season.swaps.filter(({ fixture, other, teams }) =>
    [fixture, other].every((number, index) => {
      const found = fixtureOf(season, number);
      return isSwappable(found) && found.duty.team === teams[index];
    }),
  );
}

export function proposeSwap(season: Season, swap: Swap, context: RotaContext): Decision<SeasonEvent> {
  const pair = checkSwap(season, swap, context);
  if (!pair.ok) return pair;
  return accept({
    type: 'SwapProposed',
    fixture: swap.fixture,
    other: swap.other,
    teams: pair.value.map(({ duty }) => duty.team),
  });
}

export function agreeSwap(season: Season, swap: Swap, context: RotaContext): Decision<SeasonEvent> {
  return isProposed(season, swap) ? swapDuties(season, swap, context) : NO_SUCH_SWAP;
}

export function dropSwap(season: Season, { fixture, other }: Swap): Decision<SeasonEvent> {
  return isProposed(season, { fixture, other })
    ? accept({ type: 'SwapDropped', fixture, other })
    : NO_SUCH_SWAP;
}

export function swapDuties(season: Season, swap: Swap, context: RotaContext): Decision<SeasonEvent> {
  const pair = checkSwap(season, swap, context);
  if (!pair.ok) return pair;
  return accept({ type: 'DutiesSwapped', fixture: swap.fixture, other: swap.other }, ...exchange(pair.value));
}

/** The duties that could be had for this one, as far as the teams go, in order of how near they are in the season. */
export function swapChoices(season: Season, number: number): SeasonFixture[] {
  const own = fixtureOf(season, number);
  if (!isSwappable(own)) return [];
  const distance = ({ round, division }: SeasonFixture): number =>
    Math.abs(round - own.round) + Math.abs(division - own.division) / 2;
  return season.fixtures
    .filter(
      (other) =>
        isSwappable(other) &&
        !inSameHands(own, other) &&
        !playsIn(own.duty.team, other) &&
        !playsIn(other.duty.team, own),
    )
    .sort((one, other) => distance(one) - distance(other));
}

function inSameHands({ duty: one }: Swappable, { duty: other }: Swappable): boolean {
  return one.team === other.team && (!one.player || !other.player || one.player === other.player);
}

function isProposed(season: Season, swap: Swap): boolean {
  return standingSwaps(season).some(({ fixture, other }) => fixture === swap.fixture && other === swap.other);
}

/** A swap must leave every duty neutral and possible, so that the rota has nothing to mend after it. */
function checkSwap(
  season: Season,
  swap: Swap,
  context: RotaContext,
): Checked<readonly [Swappable, Swappable]> {
  const [one, other] = [fixtureOf(season, swap.fixture), fixtureOf(season, swap.other)];
  if (!isSwappable(one) || !isSwappable(other)) {
    return refuse('not-swappable', 'Only a team’s duty at a fixture that has not begun can be swapped.');
  }
  if (inSameHands(one, other)) {
    return refuse('same-duty', 'Those two duties are already in the same hands.');
  }
  const people = new Availability(season, context.rosters, context.now);
  for (const [{ duty }, fixture] of [
    [one, other],
    [other, one],
  ] as const) {
    if (playsIn(duty.team, fixture) || (duty.player && !people.neutralFor(fixture, true)(duty.player))) {
      return refuse('not-neutral', 'That would give someone their own team’s fixture to moderate.');
    }
  }
  const after = fold(advance, season, exchange([one, other]));
  const unkept = new Set(
    withoutModerator(after, new Availability(after, context.rosters, context.now)).map(
      ({ number }) => number,
    ),
  );
  const losesModerator = after.fixtures.some(
    ({ number, duty }) => duty?.team && duty.player && unkept.has(number),
  );
  const moved = planDuties(after, context).some(
    (event) =>
      event.type === 'DutiesPlanned' &&
      event.duties.some(({ fixture }) => fixtureOf(after, fixture)?.duty?.team),
  );
  return losesModerator || moved
    ? refuse('not-available', 'That would give someone a duty while they are away, or at another venue.')
    : valid([one, other]);
}

function exchange([one, other]: readonly [Swappable, Swappable]): SeasonEvent[] {
  return [handTo(one, other), handTo(other, one)];
}

function handTo({ duty: { team, player } }: Swappable, { number: fixture }: Swappable): SeasonEvent {
  return player
    ? { type: 'ModeratorAssigned', fixture, team, player, reason: 'swap' }
    : { type: 'DutiesPlanned', duties: [{ fixture, team, reason: 'swap' }] };
}
