import type { SeasonEvent } from '../events';
import type { Season, SeasonContext, SeasonFixture } from '../season/season';
import { Availability } from './availability';
import { canSpare } from './cover';
import { listBy } from './list-by';
import { withoutModerator, type RotaContext } from './plan-duties';
import { stageKey } from './teams-on-rota';

/**
 * Names the person for each duty that needs one: that of an open round, or one whose Moderator cannot stay.
 * It is the member with the fewest duties in the stage; of those, one who is free; of those, the first on the roster.
 */
export function nameModerators(
  season: Season,
  { rosters, now, organiser }: RotaContext & Pick<SeasonContext, 'organiser'>,
): SeasonEvent[] {
  const people = new Availability(season, rosters, now);
  const unnamed = withoutModerator(season, people);
  const due = unnamed.filter((fixture) =>
    fixture.duty?.player
      ? fixture.duty.team !== null || fixture.duty.player !== organiser
      : people.isOpen(fixture),
  );
  if (due.length === 0) return [];

  const waiting = new Set(unnamed);
  const byTeam = listBy(unnamed, ({ duty }) => duty?.team);
  const shareOf = (fixture: SeasonFixture, player = fixture.duty?.player): string =>
    `${stageKey(fixture)} ${fixture.duty?.team} ${player}`;
  const done = listBy(
    season.fixtures.filter((fixture) => fixture.standing !== 'called-off' && !waiting.has(fixture)),
    (fixture) => shareOf(fixture),
  );

  function nextInTurn(team: string, fixture: SeasonFixture): string | undefined {
    const members = people.membersOf(team);
    const playing = people.playingDuring(fixture);
    const duties = (member: string): number => done.get(shareOf(fixture, member))?.length ?? 0;
    const inTurn = members
      .filter(people.ableFor(fixture, true))
      .toSorted(
        (one, other) => duties(one) - duties(other) || Number(playing.has(one)) - Number(playing.has(other)),
      );
    // Someone who is the team's only hope at another venue is spared for it.
    const others = (byTeam.get(team) ?? []).filter((other) => other !== fixture && waiting.has(other));
    return inTurn.find((member) => canSpare(people, member, fixture, others)) ?? inTurn[0];
  }

  return due.flatMap((fixture): SeasonEvent[] => {
    if (!fixture.duty) return [];
    const { team, reason } = fixture.duty;
    const player = team === null ? organiser : nextInTurn(team, fixture);
    // With nobody left to name, the duty is planned again.
    if (player === undefined) return [];
    waiting.delete(fixture);
    people.name(player, fixture);
    done.set(shareOf(fixture, player), [...(done.get(shareOf(fixture, player)) ?? []), fixture]);
    return [{ type: 'ModeratorAssigned', fixture: fixture.number, team, player, reason }];
  });
}
