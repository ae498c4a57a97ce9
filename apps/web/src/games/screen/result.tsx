import { at } from '@spellkeeper/decider';
import { isRuled, type Game } from '@spellkeeper/game';
import { useEffect, useRef, type ReactNode } from 'react';
import { DisputeLink } from '../../disputes/dispute-link';
import { fixturePath, reviewPath } from '../../frame/addresses';
import type { CompanyFragment } from '../../graphql/generated/graphql';
import { PlayerLinks } from '../../players/player-link';
import { TableAgain } from '../../table/table-again';
import { ButtonLink } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { figure, ordinal } from '../../ui/wording';
import { describeResult } from '../describe-moment';
import type { Position } from '../game-kind';
import { useKind } from '../kind-context';
import type { LeagueBoard } from '../load-game';
import { seatsOfSide, teamName } from '../naming';
import { offerFocus } from '../turn-button';
import { PlayAgain } from './play-again';

interface Props {
  readonly game: Game;
  readonly position: Position;
  readonly company: CompanyFragment;
  readonly board: LeagueBoard | null;
  readonly seat: number | null;
}

export function Result({ game, position: { id, names, view }, company, board, seat }: Props): ReactNode {
  const kind = useKind();
  const { summary } = game;
  const { winners = [], sides = [], voided } = summary.result ?? {};
  const ruled = isRuled(summary);
  const ranked = (voided ? [] : [...sides.entries()]).toSorted(([, one], [, other]) => one.rank - other.rank);
  const iWon = seat !== null && sides.length > 1 && winners.join() === String(at(summary.seats, seat).side);
  const section = useRef<HTMLElement>(null);

  useEffect(() => {
    if (seat === null) return;
    // Whatever had the focus went with the last turn.
    offerFocus(section.current);
    // The game can end while the page is scrolled down, as it is on resigning.
    if ((section.current?.getBoundingClientRect().top ?? 0) < 0) scrollTo({ top: 0 });
  }, [seat]);

  return (
    <section
      ref={section}
      aria-label="Result"
      tabIndex={-1}
      className="night animate-rise rounded-2xl border border-gold/50 bg-page p-4 text-ink outline-none sm:p-6"
    >
      <div className="text-center">
        <Icon name={winners.length > 0 ? 'crown' : 'flag'} className="text-3xl text-gold" />
        <h2 className="text-3xl">{iWon ? 'You won!' : describeResult(summary, names)}</h2>
        {ruled && (
          <p className="text-sm text-gold">
            {voided ? 'A ruling says that it counts for nobody.' : 'As it stands after a ruling.'}
          </p>
        )}
      </div>
      <ol className="mx-auto my-4 max-w-lg divide-y">
        {ranked.map(([side, { rank, score }]) => (
          <li key={side} className="flex items-baseline gap-3 py-2">
            {sides.length > 1 && <span className="w-8 shrink-0 text-sm text-gold">{ordinal(rank)}</span>}
            <span className="min-w-0 flex-1">
              <span className="font-semibold">
                <PlayerLinks
                  players={seatsOfSide(summary, side).flatMap(
                    (member) => company.seats[member]?.player ?? [],
                  )}
                />
              </span>
              {board && <span className="text-muted"> for {teamName(board, side)}</span>}
              {!summary.table?.finalScores &&
                seatsOfSide(summary, side).map((member, _, members) => (
                  <span key={member} className="block text-sm text-muted">
                    {members.length > 1 && `${names[member]}: `}
                    {kind.breakdown(view, member)}
                  </span>
                ))}
            </span>
            <span className="text-2xl font-bold tabular-nums">{figure(score)}</span>
          </li>
        ))}
      </ol>
      <div className="flex flex-wrap justify-center gap-2 max-sm:*:grow">
        {board ? (
          <ButtonLink href={fixturePath(board.fixture.season, board.fixture)} variant="primary">
            Back to the fixture
          </ButtonLink>
        ) : summary.table ? (
          <TableAgain game={game} scored={company.viewer.scores} />
        ) : (
          <PlayAgain {...{ id, game, company, seat }} />
        )}
        {!summary.table?.finalScores && <ButtonLink href={reviewPath(id)}>Review the game</ButtonLink>}
        <ButtonLink href={`/games/${id}/replay`}>Watch the replay</ButtonLink>
      </div>
      <div className="mt-2 -mb-2 text-center empty:hidden">
        <DisputeLink {...{ id, game, seat }} />
      </div>
    </section>
  );
}
