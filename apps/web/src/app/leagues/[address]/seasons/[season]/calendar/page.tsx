import type { ReactNode } from 'react';
import { Clashes } from '../../../../../../calendar/clashes';
import { describeCalendar } from '../../../../../../calendar/describe-calendar';
import { Diary, DiaryEntries } from '../../../../../../calendar/diary';
import { DiaryFilter } from '../../../../../../calendar/diary-filter';
import { MoveRound } from '../../../../../../calendar/move-round';
import { Timetable } from '../../../../../../calendar/timetable';
import { Subscribe } from '../../../../../../downloads/subscribe';
import { TakeAway } from '../../../../../../downloads/take-away';
import { searched, seasonPath } from '../../../../../../frame/addresses';
import { cursorIn } from '../../../../../../frame/more-link';
import { CalendarPageDocument, SeasonTeamsDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { NotStarted, SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { ButtonLink } from '../../../../../../ui/button';
import { Card } from '../../../../../../ui/card';
import { Empty } from '../../../../../../ui/states';

export const generateMetadata = titled('Calendar');

export default async function CalendarPage(route: SeasonRoute): Promise<ReactNode> {
  const { searchParams } = route;
  const [key, address, show, after] = await Promise.all([
    seasonKey(route),
    searched(searchParams, 'team'),
    searched(searchParams, 'show'),
    cursorIn(searchParams),
  ]);
  const { teams, divisions } = seasonIn(await query(SeasonTeamsDocument, key));
  const team = teams.find((team) => team.address === address);
  const played = show === 'played';
  const season = seasonIn(await query(CalendarPageDocument, { ...key, played, team: team?.id, after }));
  const {
    calendar,
    timetable,
    postponedFixtures,
    datedFixtures: { nodes, pageInfo },
  } = season;
  const organises = season.league.viewerCanOrganise && season.status !== 'ENDED';
  const change = organises && (
    <ButtonLink href={`${seasonPath(season)}/organise#calendar`} size="small">
      {calendar ? 'Change the calendar' : 'Set up a calendar'}
    </ButtonLink>
  );
  const entries = { season, divisions: divisions.length > 1 };

  if (season.status === 'SETTING_UP') {
    return (
      <SeasonFrame season={season}>
        <NotStarted season={season}>
          {calendar ? describeCalendar(calendar) : 'The calendar is made with the fixtures.'}
        </NotStarted>
      </SeasonFrame>
    );
  }
  const next = new URLSearchParams({
    team: team?.address ?? '',
    show: show ?? '',
    after: pageInfo.endCursor ?? '',
  });
  return (
    <SeasonFrame season={season}>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <div className="grid grid-cols-1 gap-5">
          <DiaryFilter key={`${address} ${show}`} teams={teams} team={team?.address} played={played} />
          <TakeAway label={team ? `${team.name}’s dates and duties` : 'The league’s dates'}>
            <Subscribe of={team ? { team: team.id } : { league: key.address }} />
          </TakeAway>
          <Clashes clashes={timetable.clashes} total={timetable.clashCount} />
          {postponedFixtures.length > 0 && !played && (
            <Card title="Postponed, with no date yet">
              <DiaryEntries {...entries} fixtures={postponedFixtures} />
            </Card>
          )}
          <Diary {...entries} fixtures={nodes} />
          {nodes.length === 0 && (
            <Empty
              title={played ? 'No dated fixture has been played' : 'No dated fixture is coming up'}
              action={
                <ButtonLink href={`${seasonPath(season)}/fixtures`}>See the fixtures by round</ButtonLink>
              }
            >
              Captains can agree a date for a fixture on its own page.
            </Empty>
          )}
          {pageInfo.hasNextPage && (
            <ButtonLink href={`?${next}`} className="justify-self-start">
              {played ? 'Earlier fixtures' : 'Later fixtures'}
            </ButtonLink>
          )}
        </div>
        <Card title="Rounds" action={change}>
          <p className="mb-2 text-sm text-muted">
            {describeCalendar(calendar)}
            {calendar && ' The dates on this page are in your own time zone.'}
          </p>
          <Timetable
            timetable={timetable}
            action={(round) =>
              organises &&
              round.canMove && <MoveRound seasonId={season.id} round={round} rounds={timetable.rounds} />
            }
          />
        </Card>
      </div>
    </SeasonFrame>
  );
}
