import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Doorway } from '../../../accounts/doorway';
import { SignIn } from '../../../accounts/sign-in';
import { NewLeaguePageDocument } from '../../../graphql/generated/graphql';
import { currentViewer, query } from '../../../graphql/server';
import { boardChoices } from '../../../leagues/organise/board-choices';
import { NewLeagueForm } from '../../../leagues/organise/new-league-form';
import { Page, PageHeading } from '../../../ui/page';

export const metadata: Metadata = { title: 'Start a league' };

export default async function NewLeaguePage(): Promise<ReactNode> {
  const [viewer, templates] = await Promise.all([currentViewer(), query(NewLeaguePageDocument)]);
  if (!viewer || viewer.isGuest) {
    return (
      <Doorway
        emblem="TEAMS"
        title="Start a league"
        welcome="It takes a name, a list of teams and about five minutes. First, its organiser needs an account."
      >
        <SignIn way="sign-up" isGuest={viewer !== null} purpose="carry on" />
      </Doorway>
    );
  }
  return (
    <Page width="medium">
      <PageHeading title="Start a league">
        List your teams, and the fixtures, the table, the Moderator rota and any play-off will look after
        themselves.
      </PageHeading>
      <NewLeagueForm templates={templates} choices={await boardChoices()} />
    </Page>
  );
}
