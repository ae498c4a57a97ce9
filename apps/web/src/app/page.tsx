import type { ReactNode } from 'react';
import { Belongings } from '../accounts/belongings';
import { LazyLink } from '../frame/lazy-link';
import { HomePageDocument } from '../graphql/generated/graphql';
import { currentViewer, query } from '../graphql/server';
import { Hero, WaysIn } from '../home/hero';
import { HowItGoes } from '../home/how-it-goes';
import { SecondGame } from '../home/second-game';
import { LeagueRows } from '../leagues/league-rows';
import { Agenda } from '../my-turn/agenda';
import { GuestNote } from '../accounts/guest-note';
import { Card } from '../ui/card';
import { Page, PageHeading } from '../ui/page';

export default async function HomePage(): Promise<ReactNode> {
  const [me, { viewer, samples, leagues }] = await Promise.all([
    currentViewer(),
    query(HomePageDocument, {}),
  ]);
  const sample = samples.nodes.find(({ isHidden }) => !isHidden);

  if (me && viewer) {
    return (
      <Page>
        <PageHeading eyebrow="Welcome" title={me.player.name} />
        <div className="grid items-start gap-5 lg:grid-cols-[1fr_24rem]">
          <Agenda agenda={viewer} />
          <div className="grid grid-cols-1 gap-5">
            <WaysIn sample={sample} />
            {me.isGuest ? <GuestNote next="/" /> : <Belongings viewer={viewer} />}
          </div>
        </div>
      </Page>
    );
  }
  return (
    <>
      <Hero sample={sample} />
      <Page>
        <HowItGoes />
        <SecondGame />
        {leagues.nodes.length > 0 && (
          <Card
            title="Leagues played here"
            action={
              <LazyLink href="/leagues" className="link">
                All leagues
              </LazyLink>
            }
          >
            <LeagueRows leagues={leagues.nodes} />
          </Card>
        )}
      </Page>
    </>
  );
}
