import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ChangeName, ChangePassword, SignOut } from '../../accounts/account-forms';
import { ApiTokens } from '../../accounts/api-tokens';
import { Belongings } from '../../accounts/belongings';
import { AskToConfirm } from '../../accounts/confirm-email';
import { GuestNote } from '../../accounts/guest-note';
import { MakePasswordLink } from '../../accounts/password-reset';
import { Subscribe } from '../../downloads/subscribe';
import { EnterClaimCode } from '../../claims/claim-name';
import { leaguePath, playerPath } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import { AccountPageDocument } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';
import { HideLeague } from '../../leagues/organise/season-actions';
import { OwnData } from '../../leaving/own-data';
import { Monogram } from '../../players/monogram';
import { CrestedHeading } from '../../teams/crested-heading';
import { Badge } from '../../ui/badge';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Columns } from '../../ui/columns';
import { Page } from '../../ui/page';

export const metadata: Metadata = { title: 'Your account' };

export default async function AccountPage(): Promise<ReactNode> {
  const { viewer, leagues, sendsEmail } = await query(AccountPageDocument);
  if (!viewer) redirect('/sign-in');
  const { isGuest, isAdministrator, player } = viewer;
  const samples = leagues.nodes.filter(({ viewerCanHide }) => viewerCanHide);

  return (
    <Page>
      <CrestedHeading Emblem={Monogram} eyebrow="Your account" name={player.name}>
        <span className="wrap-anywhere">{viewer.email}</span>
      </CrestedHeading>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={playerPath(player)}>Your ratings and bests</ButtonLink>
        <SignOut isGuest={isGuest} />
      </div>
      {isGuest && <GuestNote next="/account" />}
      {sendsEmail && !isGuest && !viewer.isEmailConfirmed && (
        <Card title="Confirm your e-mail address">
          <AskToConfirm />
        </Card>
      )}
      {isAdministrator && (
        <Card
          title="You are the administrator"
          action={
            <ButtonLink href="/server" size="small">
              How the server is doing
            </ButtonLink>
          }
        >
          <p className="text-muted">
            {samples.length > 0
              ? 'A sample league shows newcomers round. Hide it once you have real ones: only you will still see it.'
              : 'You can step in for any club or team. Next, start a league, or send an organiser the address of this site.'}
          </p>
          {samples.map((league) => (
            <div
              key={league.id}
              className="mt-3 flex flex-wrap items-center justify-between gap-2 border-t pt-3"
            >
              <span className="min-w-0">
                <LazyLink href={leaguePath(league)} className="link">
                  {league.name}
                </LazyLink>{' '}
                {league.isHidden && <Badge>Hidden</Badge>}
              </span>
              <HideLeague leagueId={league.id} isHidden={league.isHidden} />
            </div>
          ))}
        </Card>
      )}
      <Columns>
        {isAdministrator && (
          <Card title="Someone has forgotten their password">
            <MakePasswordLink />
          </Card>
        )}
        <Card title="Name">
          <ChangeName name={player.name} />
        </Card>
        {!isGuest && (
          <Card title="Calendar">
            <p className="mb-3 text-muted">
              Your teams’ fixtures and your duties as Moderator, in your own calendar app.
            </p>
            <Subscribe of="viewer" />
          </Card>
        )}
        {!isGuest && (
          <Card title="Password">
            <ChangePassword />
          </Card>
        )}
        <Card title="Claim a name">
          <EnterClaimCode />
        </Card>
        {!isGuest && <Belongings viewer={viewer} withClubs />}
        {!isGuest && (
          <Card title="API tokens">
            <ApiTokens tokens={viewer.apiTokens} />
          </Card>
        )}
        <OwnData path={viewer.dataFile} />
      </Columns>
    </Page>
  );
}
