import { at } from '@spellkeeper/decider';
import { awaited, captainOf, type Landmarks, type Team, type Thing } from '../landmarks';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

const fromNow = (ms: number): string => new Date(Date.now() + ms).toISOString();

function weekly(lap: number): object {
  const firstDay = fromNow((7 + lap) * DAY_MS).slice(0, 10);
  return { rhythm: 'DAYS', every: 7, playByDays: 30, firstDay, time: '19:30', timeZone: 'Europe/London' };
}

interface Coming extends Thing {
  readonly home: Team;
  readonly away: Team;
  readonly duty: { readonly team: Team };
}

/** Dates and duties, in the round robin, which has rounds still to come. */
export async function tourCalendar({ spectator, league, swiss }: Landmarks, lap: number): Promise<void> {
  const { organiser, seasonId } = league;
  const calendar = weekly(lap);
  await swiss.organiser.ask('PreviewCalendar', { seasonId: swiss.seasonId, calendar }, 'Swiss');
  await organiser.ask('PreviewCalendar', { seasonId, calendar });
  await organiser.send('setCalendar', { seasonId, calendar });
  const round = league.round + 2 + lap;
  const startsAt = fromNow((8 + 7 * (2 + lap)) * DAY_MS);
  const moved = { seasonId, division: 1, round, startsAt, alongWith: [] };
  await organiser.ask('PreviewRoundMove', moved);
  await organiser.send('moveRound', moved);

  const people = '{ id roster { id } }';
  const { rounds } = await spectator.look<{ rounds: { fixtures: Coming[] }[] }>(
    `{ season(id: "${seasonId}") { rounds(from: ${round}, to: ${round}) {
      fixtures { id home ${people} away ${people} duty { team ${people} } }
    } } }`,
  );
  const { id: fixtureId, ...fixture } = at(at(rounds, 0).fixtures, 0);
  const [home, away] = [await captainOf(fixture.home, spectator), await captainOf(fixture.away, spectator)];
  const change = { fixtureId, move: { startsAt: fromNow((10 + 7 * (2 + lap)) * DAY_MS) } };
  await organiser.ask('PreviewFixtureMove', change);
  await home.prepare('proposeDate', change);
  await home.send('dropDateProposal', change);
  await home.send('proposeDate', change);
  await away.send('agreeDate', change);

  const days = { from: fromNow(30 * DAY_MS), until: fromNow(40 * DAY_MS) };
  await home.ask('PreviewAway', { seasonId, away: days });
  await home.send('noteAway', { seasonId, away: days });
  await home.send('cancelAway', { seasonId, from: days.from, playerId: home.id });

  const duties = <Found>(id: string): Promise<Found> =>
    organiser.look(
      `{ fixture(id: "${id}") { duty { team ${people} } swapChoices { id duty { team ${people} } } } }`,
    );
  const { duty, swapChoices } = await duties<Coming & { swapChoices: Coming[] }>(fixtureId);
  const other = at(swapChoices, swapChoices.length - 1);
  const swap = { fixtureId, otherFixtureId: other.id };
  const holder = await captainOf(duty.team, spectator);
  await organiser.ask('SwapChoices', swap);
  await holder.ask('PreviewSwap', swap);
  await holder.prepare('proposeSwap', swap);
  await holder.send('dropSwap', swap);
  await holder.send('proposeSwap', swap);
  await (await captainOf(other.duty.team, spectator)).send('agreeSwap', swap);
  await organiser.send('swapDuties', swap);

  const { id: tonight } = at(awaited(league), Math.floor(lap / 2));
  await organiser.send('rescheduleFixture', { fixtureId: tonight, move: { startsAt: fromNow(HOUR_MS / 6) } });
  await organiser.send('checkIn', { fixtureId: tonight, side: 'HOME' });
}
