import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { ConnectionNotice } from '../frame/connection-notice';
import { Footer } from '../frame/footer';
import { Header } from '../frame/header';
import { DESCRIPTION, NIGHT } from '../frame/identity';
import { currentViewer } from '../graphql/server';
import { DutyBanner } from '../my-turn/duty-banner';
import { UnsentNotice } from '../table/unsent-notice';
import './globals.css';

export const metadata: Metadata = {
  title: { default: 'Spellkeeper', template: '%s · Spellkeeper' },
  description: DESCRIPTION,
};

export const viewport: Viewport = { themeColor: NIGHT };

export default async function Layout({ children }: { readonly children: ReactNode }): Promise<ReactNode> {
  const viewer = await currentViewer();
  return (
    <html lang="en-GB">
      <body className="flex min-h-dvh flex-col">
        <Header viewer={viewer?.player} />
        {viewer && <DutyBanner key={viewer.player.id} />}
        <UnsentNotice />
        <main id="main" className="flex-1">
          {children}
        </main>
        <Footer />
        <ConnectionNotice playerId={viewer?.player.id ?? null} />
      </body>
    </html>
  );
}
