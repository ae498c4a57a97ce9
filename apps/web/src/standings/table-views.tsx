import type { ReactNode } from 'react';
import { ClubsViewDocument, PlayersViewDocument, TeamsViewDocument } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { halves } from '../leagues/league-wording';
import { figure } from '../ui/wording';
import { RankingTable, RESULT_COLUMNS } from './ranking-table';
import { subjectOf } from './subjects';
import { ListCard, standingsIn, type ViewProps } from './view';

const ACROSS_SEASONS = 'A win is 2 match points and a draw 1, whatever the season gave.';
const NO_FIXTURES = 'The table begins with the first fixture to finish.';

export async function ClubsView({ of, slice }: ViewProps): Promise<ReactNode> {
  const { clubs } = standingsIn(await query(ClubsViewDocument, { of, ...slice }));
  const note = `Clubs are ranked by their teams’ match points a fixture, so that size is no advantage, and then by board points a fixture. Play-offs and byes are left out. ${of?.season ? '' : ACROSS_SEASONS}`;
  return (
    <ListCard title="Club table" note={note} empty={NO_FIXTURES} rows={clubs} slice={slice}>
      {(rows) => (
        <RankingTable
          label="Club table"
          noun="Club"
          rows={rows}
          subject={({ club, titles }) => subjectOf('Club', club, titles)}
          columns={[
            { heading: 'Teams', roomy: true, cell: ({ teams }) => teams },
            ...RESULT_COLUMNS.map((column, index) => ({ ...column, roomy: index > 0 })),
            { heading: 'Pts', name: 'Match points', cell: ({ matchPoints }) => figure(matchPoints) },
            {
              heading: 'Avg',
              name: 'Match points a fixture',
              cell: (row) => row.matchPointsAFixture.toFixed(2),
            },
          ]}
        />
      )}
    </ListCard>
  );
}

export async function TeamsView({ of, slice }: ViewProps): Promise<ReactNode> {
  const { teams } = standingsIn(await query(TeamsViewDocument, { of, ...slice }));
  const note = `Every fixture of every season, play-offs apart. ${ACROSS_SEASONS}`;
  return (
    <ListCard title="All-time teams" note={note} empty={NO_FIXTURES} rows={teams} slice={slice}>
      {(rows) => (
        <RankingTable
          label="All-time teams"
          noun="Team"
          rows={rows}
          subject={({ team, titles }) => subjectOf('Team', team, titles)}
          columns={[
            ...RESULT_COLUMNS,
            {
              heading: 'BP',
              name: 'Board points',
              roomy: true,
              cell: ({ boardPoints }) => halves(boardPoints),
            },
            { heading: 'Pts', name: 'Match points', cell: ({ matchPoints }) => matchPoints },
          ]}
        />
      )}
    </ListCard>
  );
}

export async function PlayersView({ of, slice }: ViewProps): Promise<ReactNode> {
  const { players } = standingsIn(await query(PlayersViewDocument, { of, ...slice }));
  const title = of?.season ? 'Leading players' : 'All-time players';
  return (
    <ListCard
      title={title}
      note="A point for each game won, and a half for each drawn. Forfeits and practice count for nobody."
      empty="The table begins with the first rated game to finish."
      rows={players}
      slice={slice}
    >
      {(rows) => (
        <RankingTable
          label={title}
          noun="Player"
          rows={rows}
          subject={({ player, titles }) => subjectOf('Player', player, titles)}
          columns={[
            ...RESULT_COLUMNS,
            { heading: 'Pts', name: 'Points', cell: ({ points }) => halves(points) },
          ]}
        />
      )}
    </ListCard>
  );
}
