import type { ReactNode } from 'react';
import { ContactsPageDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { TeamLink } from '../../../../../../teams/team-link';
import { Card } from '../../../../../../ui/card';
import { Empty } from '../../../../../../ui/states';

export const generateMetadata = titled('Contacts');

export default async function ContactsPage(route: SeasonRoute): Promise<ReactNode> {
  const season = seasonIn(await query(ContactsPageDocument, await seasonKey(route)));
  return (
    <SeasonFrame season={season}>
      {season.contacts ? (
        <Card title="Contacts">
          <p className="text-sm text-muted">
            Only this season’s captains and its organiser see these addresses. Please keep them to yourselves.
          </p>
          <ul className="mt-2 divide-y">
            {season.contacts.map(({ team, player, email }) => (
              <li key={team?.id ?? ''} className="grid items-center gap-x-4 gap-y-1 py-3 sm:grid-cols-3">
                <span className="min-w-0 font-semibold">{team ? <TeamLink team={team} /> : 'Organiser'}</span>
                <span className="min-w-0">
                  {player?.name ?? <span className="text-muted">No captain yet</span>}
                </span>
                {email && (
                  <a
                    className="link wrap-anywhere"
                    href={`mailto:${email.split('@').map(encodeURIComponent).join('@')}`}
                  >
                    {email}
                  </a>
                )}
              </li>
            ))}
          </ul>
        </Card>
      ) : (
        <Empty title="This page is for captains">
          The captains of a league’s latest season, and its organiser, find each other’s addresses here once
          they have signed in.
        </Empty>
      )}
    </SeasonFrame>
  );
}
