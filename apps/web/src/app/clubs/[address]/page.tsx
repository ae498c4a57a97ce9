import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { DownloadLinks } from '../../../downloads/download-links';
import { filePath, TakeAway } from '../../../downloads/take-away';
import { DictionaryCard } from '../../../dictionary/dictionary-card';
import { clubPath, teamPath } from '../../../frame/addresses';
import { RowLink, Rows } from '../../../frame/row-link';
import { ClubPageDocument } from '../../../graphql/generated/graphql';
import { query } from '../../../graphql/server';
import { TakeOver } from '../../../leaving/take-over';
import { VisibilityMark } from '../../../privacy/visibility-mark';
import { WhoCanSee } from '../../../privacy/who-can-see';
import { KeptFresh } from '../../../standings/kept-fresh';
import { StandingsGlance } from '../../../standings/standings-glance';
import { AddTeam, RenameClub } from '../../../teams/club-actions';
import { ClubPuzzles } from '../../../teams/club-puzzles';
import { Crest } from '../../../teams/crest';
import { CrestedHeading } from '../../../teams/crested-heading';
import { Badge } from '../../../ui/badge';
import { ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Disclosure } from '../../../ui/disclosure';
import { Page } from '../../../ui/page';
import { Empty } from '../../../ui/states';
import { count, listOf } from '../../../ui/wording';

interface Route {
  readonly params: Promise<{ address: string }>;
}

const loadClub = cache(
  async (address: string) => (await query(ClubPageDocument, { address })).club ?? notFound(),
);

export async function generateMetadata({ params }: Route): Promise<Metadata> {
  return { title: (await loadClub((await params).address)).name };
}

export default async function ClubPage({ params }: Route): Promise<ReactNode> {
  const club = await loadClub((await params).address);
  return (
    <Page width="medium">
      <Card felt>
        <CrestedHeading
          name={club.name}
          eyebrow={
            <>
              Club {club.isSample && <Badge tone="gold">Sample</Badge>} <VisibilityMark of={club} />
            </>
          }
        >
          {club.secretary && `Secretary: ${club.secretary.name}`}
        </CrestedHeading>
      </Card>
      {club.viewerCanTakeOver && <TakeOver kind="club" id={club.id} />}
      <KeptFresh>
        <StandingsGlance of={{ club: club.id }} path={clubPath(await params)} />
      </KeptFresh>
      <Card
        title="Teams"
        action={
          club.viewerCanManage && (
            <ButtonLink size="small" href={`${clubPath(await params)}/import`}>
              Import a spreadsheet
            </ButtonLink>
          )
        }
      >
        {club.teams.length === 0 && (
          <Empty title="No teams yet">
            {club.viewerCanManage ? 'Add the first one below.' : 'The club’s secretary can add one.'}
          </Empty>
        )}
        <Rows>
          {club.teams.map((team) => (
            <RowLink key={team.id} href={teamPath(team)} emblem={<Crest of={team} />} title={team.name}>
              {count(team.roster.length, 'player')} ·{' '}
              {team.captain ? `Captain ${team.captain.name}` : 'No captain yet'}
            </RowLink>
          ))}
        </Rows>
        {club.viewerCanManage && (
          <div className="mt-3 border-t pt-3">
            <AddTeam clubId={club.id} />
          </div>
        )}
      </Card>
      {club.teams.length > 0 && (
        <TakeAway label="Rosters">
          <DownloadLinks what="the rosters" path={filePath('club-rosters', club)} />
        </TakeAway>
      )}
      <DictionaryCard ownerPath={clubPath(await params)} />
      {(club.puzzles || club.categories.length > 0) && (
        <Card title="Wordplay puzzles">
          {club.puzzles ? (
            <>
              <p className="mb-4 text-sm text-muted">
                A game set up in the club’s name can use its categories, and its puzzles join those that the
                house and the bots set. Only you see this list.
              </p>
              <ClubPuzzles clubId={club.id} categories={club.categories} puzzles={club.puzzles} />
            </>
          ) : (
            <p className="text-muted">The club’s own categories: {listOf(club.categories)}.</p>
          )}
        </Card>
      )}
      {club.viewerCanManage && (
        <>
          <WhoCanSee kind="club" place={club} />
          <Disclosure title="Change the club’s name">
            <RenameClub clubId={club.id} name={club.name} />
          </Disclosure>
        </>
      )}
    </Page>
  );
}
