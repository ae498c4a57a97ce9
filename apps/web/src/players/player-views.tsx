import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { playerPath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import {
  PlayerGamesDocument,
  PlayerOverviewDocument,
  PlayerRivalsDocument,
  type PlayerHeadingQuery,
} from '../graphql/generated/graphql';
import { currentViewer, query } from '../graphql/server';
import { AccuracyCards } from '../review/accuracy-cards';
import { HonoursBoard } from '../standings/honours-board';
import type { Slice } from '../standings/paging';
import { Records } from '../standings/records';
import { Rivalries, Rivalry } from '../standings/rivalries';
import { ListCard } from '../standings/view';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Empty } from '../ui/states';
import { RatedGames } from './rated-games';
import { RatingCard } from './rating-card';

interface Props {
  readonly player: NonNullable<PlayerHeadingQuery['player']>;
  readonly slice: Slice;
}

const WHAT_IS_RATED = 'League boards are rated, and so are friendlies in which everyone has an account.';

function careerIn<Career>({ player }: { readonly player: { readonly career: Career } | null }): Career {
  return player?.career ?? notFound();
}

async function Overview({ player }: Props): Promise<ReactNode> {
  const isOwn = (await currentViewer())?.player.id === player.id;
  const answer = await query(PlayerOverviewDocument, { id: player.id, isOwn });
  const { ratings, bests, honours, games } = careerIn(answer);
  const [rivalry] = answer.viewer?.player.career.headToHead ?? [];
  const allGames = (
    <LazyLink href={`${playerPath(player)}/games`} className="link text-sm">
      All rated games
    </LazyLink>
  );
  return (
    <>
      {games.length === 0 ? (
        <Empty
          title="No rated games yet"
          action={isOwn && <ButtonLink href="/play">Set up a friendly</ButtonLink>}
        >
          {player.isBot ? 'Games against a bot are practice, and change no rating.' : WHAT_IS_RATED}
        </Empty>
      ) : (
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
          {ratings.map((rating) => (
            <RatingCard key={rating.title} rating={rating} />
          ))}
          <Card title="Latest games" action={allGames}>
            <RatedGames games={games} />
          </Card>
          {rivalry && (
            <Card title="Your results against them">
              <Rivalry rivalry={rivalry} />
            </Card>
          )}
        </div>
      )}
      <AccuracyCards player={player.id} />
      {honours.length > 0 && <HonoursBoard honours={honours} />}
      <Records title="Personal bests" records={bests} personal />
      <Records
        title="Bests in practice"
        note="From games with bots or guests, or on your own. Only you see these."
        records={answer.viewer?.practiceBests ?? []}
        personal
      />
    </>
  );
}

async function Games({ player: { id }, slice }: Props): Promise<ReactNode> {
  const { games } = careerIn(await query(PlayerGamesDocument, { id, ...slice }));
  return (
    <ListCard
      title="Rated games"
      note="Newest first, each with the rating that it left."
      empty={WHAT_IS_RATED}
      rows={games}
      slice={slice}
    >
      {(rows) => <RatedGames games={rows} />}
    </ListCard>
  );
}

async function HeadToHead({ player: { id }, slice }: Props): Promise<ReactNode> {
  const { headToHead } = careerIn(await query(PlayerRivalsDocument, { id, ...slice }));
  return <Rivalries rivalries={headToHead} slice={slice} />;
}

/** The tabs of a player's page, each with what follows the player's address. */
export const PLAYER_VIEWS = [
  { suffix: '', label: 'Overview', View: Overview },
  { suffix: '/games', label: 'Games', View: Games },
  { suffix: '/head-to-head', label: 'Head to head', View: HeadToHead },
];
