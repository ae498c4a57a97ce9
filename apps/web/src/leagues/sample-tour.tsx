import type { ReactNode } from 'react';
import { disputePath } from '../disputes/addresses';
import { fixturePath, gamePath } from '../frame/addresses';
import { SampleTourDocument, type SeasonFrameFragment } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { ButtonLink } from '../ui/button';
import { Icon } from '../ui/icon';
import { PlaySampleAgain } from './play-sample-again';

/** As many as the demonstration league has. A simulated one can be far longer. */
const ROUNDS_SEARCHED = 7;

/** Shows a newcomer where a sample's sights are, as each comes to be. */
export async function SampleTour({ season }: { readonly season: SeasonFrameFragment }): Promise<ReactNode> {
  const { season: found } = await query(SampleTourDocument, { id: season.id, rounds: ROUNDS_SEARCHED });
  const live = found?.currentRound?.fixtures
    .flatMap(({ boards }) => boards)
    .find(({ game }) => game?.status === 'PLAYING')?.game;
  const dispute = found?.first?.docket?.disputes[0];
  const playedOff = found?.rounds
    .flatMap(({ fixtures }) => fixtures)
    .find(({ outcome }) => outcome?.byPlayOffBoard);
  return (
    <nav aria-label="Things to see" className="flex flex-wrap gap-2 empty:hidden">
      {live && (
        <ButtonLink size="small" variant="primary" href={gamePath(live)}>
          <Icon name="play" /> Watch a live game
        </ButtonLink>
      )}
      {found?.league.canPlayAgain && <PlaySampleAgain leagueId={found.league.id} />}
      {dispute && (
        <ButtonLink size="small" href={disputePath(dispute)}>
          <Icon name="scales" /> Read a ruling
        </ButtonLink>
      )}
      {playedOff && (
        <ButtonLink size="small" href={fixturePath(season, playedOff)}>
          <Icon name="crown" /> See a play-off
        </ButtonLink>
      )}
    </nav>
  );
}
