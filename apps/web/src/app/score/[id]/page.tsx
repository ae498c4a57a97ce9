import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { gamePath, scorePath, signInPath } from '../../../frame/addresses';
import { WithKind } from '../../../games/game-kinds';
import { historyKey, loadGame } from '../../../games/load-game';
import { GameToScoreDocument } from '../../../graphql/generated/graphql';
import { currentViewer, query } from '../../../graphql/server';
import { ScoringScreen } from '../../../table/scoring-screen';
import { ButtonLink } from '../../../ui/button';
import { buttonStyle } from '../../../ui/button-style';
import { Page, PageHeading } from '../../../ui/page';

export const metadata: Metadata = { title: 'Keep score', robots: { index: false } };

interface Props {
  readonly params: Promise<{ id: string }>;
  readonly searchParams: Promise<{ code?: unknown }>;
}

export default async function ScorePage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ id }, search] = await Promise.all([params, searchParams]);
  const code = typeof search.code === 'string' ? search.code : null;
  const [{ gameToScore: game }, viewer] = await Promise.all([
    query(GameToScoreDocument, { id }),
    currentViewer(),
  ]);
  if (!game) return <NothingToScore address={scorePath(id, code)} signedIn={viewer !== null} />;
  // An online board's lobby offers to move it to a table.
  if (game.table?.dice !== 'TYPED') redirect(gamePath(game));
  const loaded = await loadGame(game.id);
  return (
    <WithKind rules={loaded.rules}>
      <ScoringScreen
        key={historyKey(loaded)}
        sheet={id}
        loaded={loaded}
        signedIn={viewer !== null}
        code={code}
      />
    </WithKind>
  );
}

/** Sheets are printed before their boards are seated. A board that is hidden from the viewer looks the same. */
function NothingToScore({
  address,
  signedIn,
}: {
  readonly address: string;
  readonly signedIn: boolean;
}): ReactNode {
  return (
    <Page width="narrow">
      <PageHeading title="No game here yet">
        A board has a game once its round is open and both line-ups are in, unless it was forfeited. If the
        league is for members only, you must be signed in as one.
      </PageHeading>
      <div className="flex flex-wrap gap-2">
        <a href={address} className={buttonStyle({ variant: 'primary' })}>
          Look again
        </a>
        {!signedIn && <ButtonLink href={signInPath(address)}>Sign in</ButtonLink>}
      </div>
    </Page>
  );
}
