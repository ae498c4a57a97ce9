'use client';

import type { ComponentProps, ReactNode } from 'react';
import { calendarTasks, Reminders } from '../calendar/calendar-tasks';
import { DisputeCards, disputeTasks } from '../disputes/agenda-disputes';
import { fixturePath, gamePath, seasonPath } from '../frame/addresses';
import { MoreLink } from '../frame/more-link';
import { RowLink, Rows } from '../frame/row-link';
import { factsOf } from '../games/game-facts';
import type { AgendaFragment, FixtureNameFragment, MyGameFragment } from '../graphql/generated/graphql';
import { FIXTURE_STATUS, fixtureTitle } from '../leagues/league-wording';
import { Card } from '../ui/card';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/states';
import { count } from '../ui/wording';
import { GameRow } from './game-row';
import { lineUpTasks } from './line-up-tasks';
import { useFreshAgenda } from './use-fresh-agenda';

interface Props {
  readonly agenda: AgendaFragment;
  /** The cursor of the finished games. Without this property they are left out. */
  readonly history?: { readonly after: string | null };
}

const whereIs = ({ season, round }: FixtureNameFragment): string => `${season.league.name}, ${round.name}`;

function Token({ icon }: { readonly icon: ComponentProps<typeof Icon>['name'] }): ReactNode {
  return (
    <span className="grid size-10 shrink-0 -rotate-3 place-items-center rounded-xl bg-accent text-on-accent shadow-card">
      <Icon name={icon} />
    </span>
  );
}

/** Whatever waits for the viewer, and then whatever they are waiting for. */
export function Agenda({ agenda: rendered, history }: Props): ReactNode {
  const { agenda, isStale } = useFreshAgenda(rendered, history?.after ?? null);
  const { finished } = agenda;
  const unstarted = new Set(agenda.boardsWaiting.map(({ game }) => game?.id));
  // A game at a table awaits nobody until it has a scorer, but its players are wanted there all the same.
  const tablesToJoin = agenda.theirTurn.nodes.filter(({ id, table }) => table && unstarted.has(id));
  const theirTurn = agenda.theirTurn.nodes.filter((game) => !tablesToJoin.includes(game));
  const reminded = new Set(
    agenda.calendarTasks.flatMap(({ kind, fixture }) => (kind === 'REMINDER' ? fixture.id : [])),
  );
  const moderatorDuties = agenda.moderatorDuties.filter(({ id }) => !reminded.has(id));
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-5">
      <Problem>
        {isStale &&
          'The server cannot be reached, so this list may be out of date. It will catch up by itself.'}
      </Problem>
      <Waiting agenda={agenda} games={[...agenda.myTurn.nodes, ...tablesToJoin]} />
      <Reminders tasks={agenda.calendarTasks} />
      <DisputeCards {...agenda} />
      {moderatorDuties.length > 0 && (
        <Card title="You are the Moderator">
          <Rows>
            {moderatorDuties.map((fixture) => (
              <RowLink
                key={fixture.id}
                href={fixturePath(fixture.season, fixture)}
                title={fixtureTitle(fixture)}
              >
                {whereIs(fixture)} · {FIXTURE_STATUS[fixture.status]}
              </RowLink>
            ))}
          </Rows>
        </Card>
      )}
      {theirTurn.length > 0 && (
        <Card title="Waiting for others">
          <Rows>
            {theirTurn.map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </Rows>
        </Card>
      )}
      {history && finished.nodes.length > 0 && (
        <Card title="Finished games">
          <Rows>
            {finished.nodes.map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </Rows>
          <MoreLink page={finished.pageInfo}>Older games</MoreLink>
        </Card>
      )}
    </div>
  );
}

interface WaitingProps extends Pick<Props, 'agenda'> {
  readonly games: readonly MyGameFragment[];
}

/** The most pressing first: a claim holds up a table, and a turn has a clock running. */
function Waiting({ agenda, games }: WaitingProps): ReactNode {
  const boardOf = new Map(agenda.boardsWaiting.map((board) => [board.game?.id, board]));
  const claims = agenda.moderatorDuties.flatMap((fixture) =>
    fixture.openDecisions.map(
      ({ id, number, game }) =>
        game && (
          <RowLink
            key={id}
            href={gamePath(game)}
            emblem={<Token icon="flag" />}
            title={factsOf(game.rules).decision.task}
          >
            {fixtureTitle(fixture)}, board {number}
          </RowLink>
        ),
    ),
  );
  const turns = games.map((game) => {
    const board = boardOf.get(game.id);
    if (!board) return <GameRow key={game.id} game={game} emblem={<Token icon="play" />} />;
    return (
      <RowLink
        key={game.id}
        href={gamePath(game)}
        emblem={<Token icon="person" />}
        title={`Take your seat at board ${board.number}`}
      >
        {fixtureTitle(board.fixture)} · {whereIs(board.fixture)}
      </RowLink>
    );
  });
  const heldUp = agenda.heldDivisions.map(({ season, division: { number, name, choice, nextRound } }) => (
    <RowLink
      key={`${seasonPath(season)} ${number}`}
      href={`${seasonPath(season)}/organise#next-steps`}
      emblem={<Token icon="flag" />}
      title={choice ? 'Choose the way on from a corrected result' : `Open ${nextRound?.name}`}
    >
      {season.league.name}
      {season.divisions.length > 1 && `, ${name}`} · It waits for you
    </RowLink>
  ));
  const tasks = [
    ...claims,
    ...turns,
    ...calendarTasks(agenda.calendarTasks, <Token icon="clock" />),
    ...lineUpTasks(agenda.lineUpsDue, <Token icon="clock" />),
    ...heldUp,
    ...disputeTasks(agenda, <Token icon="scales" />),
  ];

  return (
    <section aria-label="Waiting for you" className="felt rounded-3xl p-4 sm:p-6">
      <h2 aria-live="polite" className="mb-2 text-2xl">
        {tasks.length > 0
          ? `${count(tasks.length, 'thing is', 'things are')} waiting for you`
          : 'Nothing is waiting for you'}
      </h2>
      {tasks.length > 0 ? (
        <Rows>{tasks}</Rows>
      ) : (
        <p className="text-muted">
          Your turns, line-ups and duties as Moderator will appear here by themselves. Meanwhile, a bot is
          always ready for a game.
        </p>
      )}
    </section>
  );
}
