import type { ReactNode } from 'react';
import { fixturePath, seasonPath } from '../frame/addresses';
import { RowLink, Rows } from '../frame/row-link';
import type { CalendarTaskKind, CalendarWaitingFragment } from '../graphql/generated/graphql';
import { fixtureTitle } from '../leagues/league-wording';
import { Card } from '../ui/card';
import { LocalTime } from '../ui/local-time';
import { TimeAndPlace } from './time-and-place';

type Task = CalendarWaitingFragment['calendarTasks'][number];

const TITLES: Record<CalendarTaskKind, (fixture: string) => string> = {
  CHECK_IN: (fixture) => `Check in for ${fixture}`,
  DEAL_WITH_ABSENCE: (fixture) => `A team has not turned up to ${fixture}`,
  DECIDE_OVERDUE: (fixture) => `Decide ${fixture}, which was not played in time`,
  CHASE_SHEET: (fixture) => `A sheet of ${fixture} was not handed in by the play-by date`,
  ANSWER_PROPOSAL: (fixture) => `Answer a proposal to move ${fixture}`,
  ANSWER_SWAP: (fixture) => `Answer a request to swap your duty at ${fixture}`,
  FIND_DATE: (fixture) => `Find a date for ${fixture}`,
  REMINDER: (fixture) => fixture,
};

interface Props {
  readonly task: Task;
  readonly emblem?: ReactNode;
}

/** My turn's rows for what the viewer must do. */
export function calendarTasks(tasks: readonly Task[], emblem: ReactNode): ReactNode[] {
  return tasks
    .filter(({ kind }) => kind !== 'REMINDER')
    .map((task, index) => <CalendarTask key={`${task.kind} ${index}`} task={task} emblem={emblem} />);
}

export function Reminders({ tasks }: { readonly tasks: readonly Task[] }): ReactNode {
  const reminders = tasks.filter(({ kind }) => kind === 'REMINDER');
  if (reminders.length === 0) return null;
  return (
    <Card title="Coming up">
      <Rows>
        {reminders.map((task) => (
          <CalendarTask key={task.fixture.id} task={task} />
        ))}
      </Rows>
    </Card>
  );
}

function CalendarTask({ task: { kind, fixture }, emblem }: Props): ReactNode {
  const { season, round, date, viewerIsModerator } = fixture;
  const part = kind === 'CHASE_SHEET' ? 'boards' : 'dates';
  const href =
    kind === 'ANSWER_SWAP' ? `${seasonPath(season)}/rota` : `${fixturePath(season, fixture)}#${part}`;
  const hasTime = date?.startsAt && kind !== 'DECIDE_OVERDUE' && kind !== 'CHASE_SHEET';
  return (
    <RowLink href={href} emblem={emblem} title={TITLES[kind](fixtureTitle(fixture))}>
      {date && (
        <>
          {hasTime && kind === 'ANSWER_PROPOSAL' && 'At present '}
          {hasTime ? (
            <TimeAndPlace date={date} />
          ) : (
            <>
              Play by <LocalTime at={date.playBy} show="occasion" />
            </>
          )}{' '}
          ·{' '}
        </>
      )}
      {season.league.name}, {round.name}
      {kind === 'REMINDER' && viewerIsModerator && ' · You are the Moderator'}
    </RowLink>
  );
}
