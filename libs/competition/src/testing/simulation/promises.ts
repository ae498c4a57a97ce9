import { overlap } from '../../calendar/fixture-date';
import { hasWithdrawn, withdrawalOf } from '../../mishaps/absentees';
import { SIDES } from '../../result';
import {
  countingFixtures,
  fixtureOf,
  fixturesOfStage,
  stagePlan,
  teamsIn,
  type Season,
} from '../../season/season';
import { pairKey } from '../../table/stage';
import type { WholeSeason } from '../whole-season';

// Each of these yields a sentence for every way in which a season breaks one promise.

export function* doubleBookings({ state, fixtures }: WholeSeason): Generator<string> {
  const booked = new Map<string, number>();
  const isNew = (key: string, fixture: number) =>
    (booked.get(key) ?? (booked.set(key, fixture), fixture)) === fixture;
  for (const { number, round, walkover, ...teams } of countingFixtures(state)) {
    if (walkover) continue;
    const boards = fixtures.get(number)?.boards ?? [];
    for (const side of SIDES) {
      if (!isNew(`team ${teams[side]} ${round}`, number))
        yield `${teams[side]} has two fixtures in round ${round}.`;
      for (const player of boards.flatMap(({ players }) => players[side])) {
        if (!isNew(`player ${player} ${round}`, number))
          yield `${player} plays in two fixtures of round ${round}.`;
      }
    }
    const seated = boards.flatMap(({ playOff, players }) =>
      playOff ? [] : [...players.home, ...players.away],
    );
    if (new Set(seated).size < seated.length) yield `Someone has two seats in fixture ${number}.`;
  }
}

export function* rotaFaults({ state, context, fixtures, open }: WholeSeason): Generator<string> {
  for (const { number, home, away, duty, date, began } of open) {
    const { team, player } = duty ?? {};
    if (!player) yield `Fixture ${number} is open, with no Moderator.`;
    if (!player || !team) continue;
    const seated = fixtures.get(number)!.boards.flatMap(({ players }) => [...players.home, ...players.away]);
    if ([...context.rosters[home]!, ...context.rosters[away]!, ...seated].includes(player)) {
      yield `${player} moderates fixture ${number}, and is not neutral.`;
    }
    if (!context.rosters[team]!.includes(player)) yield `${player} moderates for ${team}, and is not in it.`;
    if (hasWithdrawn(state, team) && !began)
      yield `${team} has withdrawn, and still moderates fixture ${number}.`;
    const toCome = date?.times && date.times.startsAt > context.now ? date.times : null;
    const isAway = state.away.some(
      (spell) => spell.player === player && overlap(toCome, { startsAt: spell.from, endsAt: spell.until }),
    );
    if (isAway) yield `${player} moderates fixture ${number} while away.`;
  }
}

/** A duty that has been done never moves. Nor does another, unless something has happened to its team or its date. */
export function* needlessMoves(before: Season, { state, events }: WholeSeason): Generator<string> {
  const calm = !events.some(({ type }) => ['AwayNoted', 'DutiesSwapped', 'PlayerTransferred'].includes(type));
  for (const { number, duty, result, revision } of before.fixtures) {
    const now = fixtureOf(state, number);
    if (!duty?.team || !now?.duty || now.duty.team === duty.team) continue;
    if (result && now.revision === revision) yield `The duty of fixture ${number} moved after it was done.`;
    const withdrew = events.some((event) => event.type === 'TeamWithdrew' && event.team === duty.team);
    if (calm && !withdrew && duty.player && !state.calendar?.venues.length)
      yield `The duty of fixture ${number} moved for no reason.`;
  }
}

export function* absenteesPlaying({ state, fixtures, open }: WholeSeason): Generator<string> {
  for (const { number, home, away } of open) {
    const playing = fixtures.get(number)!.boards.some(({ result }) => !result);
    if (playing && [home, away].some((team) => hasWithdrawn(state, team)))
      yield `A team that withdrew is playing fixture ${number}.`;
  }
}

export function* badEndings({ state }: WholeSeason): Generator<string> {
  if (state.endings.length !== state.settings.divisions.length) yield 'A division has not ended.';
  for (const { division, champion, reason, ranking, promoted, relegated } of state.endings) {
    const stayed = teamsIn(state, division).filter((team) => !hasWithdrawn(state, team));
    const ranked = ranking.map(({ team }) => team);
    if ((champion !== null) !== ['top-of-table', 'won-final'].includes(reason))
      yield `"${reason}" does not explain ${champion}.`;
    if (champion !== null && (ranked[0] !== champion || ranking[1]?.rank === 1))
      yield `${champion} is champion, but not alone at the top.`;
    if (ranked.toSorted().join() !== stayed.toSorted().join())
      yield `Division ${division} ranks ${ranked}, of ${stayed}.`;
    if (promoted.some((team) => relegated.includes(team))) yield 'A team goes both up and down.';
  }
  if (countingFixtures(state).some(({ result }) => !result)) yield 'A fixture is unplayed.';
}

/** In a round robin everyone meets everyone, however late they came and whatever was undone. */
export function* missedMeetings({ state }: WholeSeason): Generator<string> {
  for (const stage of state.stages) {
    const plan = stagePlan(state, stage);
    if (plan.format !== 'round-robin') continue;
    const met = fixturesOfStage(state, stage).flatMap((fixture) => (fixture.playOff ? [] : pairKey(fixture)));
    const isStruck = (team: string) =>
      withdrawalOf(state, team)?.struck && withdrawalOf(state, team)?.stage === stage.stage;
    for (const teams of stage.groups) {
      for (const [home, away] of teams.flatMap((one, index) =>
        teams.slice(index + 1).map((other) => [one, other]),
      )) {
        const times = met.filter((key) => key === pairKey({ home, away })).length;
        const due = isStruck(home) || isStruck(away) ? 0 : plan.double ? 2 : 1;
        if (times !== due) yield `${home} and ${away} meet ${times} times in stage ${stage.stage}.`;
      }
    }
  }
}

/** The season and each fixture's own stream agree on its result. */
export function* lostResults({ state, fixtures }: WholeSeason): Generator<string> {
  for (const { number, result, walkover } of countingFixtures(state)) {
    const own = fixtures.get(number)?.result ?? null;
    if (!walkover && JSON.stringify(own) !== JSON.stringify(result))
      yield `Fixture ${number} and its season disagree.`;
  }
}
