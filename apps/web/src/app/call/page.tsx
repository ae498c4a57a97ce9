import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Doorway } from '../../accounts/doorway';
import { SignIn } from '../../accounts/sign-in';
import { MakeCall } from '../../callcodes/call-actions';
import { CallScene } from '../../callcodes/call-scene';
import { friendlyProgress, friendlyTitle } from '../../callcodes/describe-friendly';
import { FollowCalling } from '../../callcodes/follow-calling';
import { Park } from '../../callcodes/park';
import { friendlyPath, teamPath } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import { RowLink, Rows } from '../../frame/row-link';
import { CallPageDocument } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';
import { Crest } from '../../teams/crest';
import { Card } from '../../ui/card';
import { Page } from '../../ui/page';

export const metadata: Metadata = { title: 'The park' };

const WELCOME =
  'Call out, and listen. Teams that want to be found call back, and any answer can become a friendly.';

export default async function CallPage(): Promise<ReactNode> {
  const { viewer } = await query(CallPageDocument);
  if (!viewer || viewer.isGuest) {
    return (
      <Doorway emblem="CALL" title="The park" welcome={WELCOME}>
        <SignIn way="sign-up" isGuest={viewer !== null} purpose="call" />
      </Doorway>
    );
  }
  const { teams, call, callsHeard, friendlyFixtures } = viewer;
  const voiced = teams.nodes.filter(({ callCode }) => callCode);
  const [silent] = voiced.length === 0 ? teams.nodes : [];
  return (
    <Page width="medium">
      <FollowCalling />
      <Park welcome={WELCOME}>
        {voiced.map((team) => (
          <MakeCall key={team.id} team={team} />
        ))}
        {voiced.length === 0 && <MakeCall />}
        {silent && (
          <LazyLink href={teamPath(silent)} className="link w-full">
            {silent.name} has no CallCode yet
          </LazyLink>
        )}
      </Park>
      {call && <CallScene key={call.at} call={call} isOwn />}
      {friendlyFixtures.length > 0 && (
        <Card title="Friendly fixtures">
          <Rows>
            {friendlyFixtures.map((fixture) => (
              <RowLink
                key={fixture.id}
                href={friendlyPath(fixture)}
                title={friendlyTitle(fixture)}
                emblem={
                  <span className="flex -space-x-2">
                    {fixture.sides.map((side, place) => (
                      <Crest key={place} of={side} />
                    ))}
                  </span>
                }
              >
                {friendlyProgress(fixture)}
              </RowLink>
            ))}
          </Rows>
        </Card>
      )}
      {callsHeard.length > 0 && <h2 className="text-xl">Heard in the last day</h2>}
      {callsHeard.map((heard) => (
        <CallScene key={heard.id + heard.at} call={heard} />
      ))}
    </Page>
  );
}
