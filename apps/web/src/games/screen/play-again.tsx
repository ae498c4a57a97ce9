import type { Game } from '@spellkeeper/game';
import { useEffect, useState, type ReactNode } from 'react';
import { useMyDictionaries } from '../../dictionary/use-my-dictionaries';
import { gamePath } from '../../frame/addresses';
import { follow } from '../../graphql/connection';
import {
  RematchChangedDocument,
  type CompanyFragment,
  type FriendlyInput,
  type RematchChangedSubscription,
} from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { joinGame } from '../../records/join-game';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/states';
import { useNewFriendly } from '../friendly/use-new-friendly';
import { useKind } from '../kind-context';

type Offered = RematchChangedSubscription['rematchChanged'];

interface Props {
  readonly id: string;
  readonly game: Game;
  readonly company: CompanyFragment;
  readonly seat: number | null;
}

/** Another friendly on the same terms. People who played each other share one. */
export function PlayAgain(props: Props): ReactNode {
  const { game, seat } = props;
  const people = game.summary.seats.filter(({ bot }) => !bot).length;
  if (seat !== null && people > 1) return <Rematch {...props} />;
  return <NewGame {...props} label={seat === null ? 'Play a game like this' : 'Play again'} />;
}

function Rematch(props: Props): ReactNode {
  const { id } = props;
  const [offered, setOffered] = useState<Offered | null>(null);
  const isSettled = offered !== null && offered.status !== 'WAITING';

  useEffect(() => {
    if (isSettled) return;
    return follow(
      RematchChangedDocument,
      () => ({ id }),
      ({ rematchChanged }) => setOffered(rematchChanged),
    );
  }, [id, isSettled]);

  const open = offered?.status === 'WAITING' ? offered : null;
  return (
    <>
      <p role="status" className="w-full text-center font-semibold text-gold empty:sr-only">
        {open?.viewer.seat === null && 'You are asked for a rematch.'}
      </p>
      {open ? (
        <JoinRematch rematch={open} />
      ) : (
        <NewGame
          {...props}
          label={offered ? 'Play again' : 'Offer a rematch'}
          rematchOf={offered ? null : id}
        />
      )}
    </>
  );
}

function JoinRematch({ rematch }: { readonly rematch: Offered }): ReactNode {
  const { run, go, busy, problem } = useCommand();
  const isSeated = rematch.viewer.seat !== null;

  async function join(): Promise<void> {
    if (!isSeated) await joinGame(rematch.id, rematch.commitment);
    go(gamePath(rematch));
  }

  return (
    <>
      <Button variant="primary" busy={busy} onClick={() => run(join)}>
        {isSeated ? 'Go to the rematch' : 'Join the rematch'}
      </Button>
      <Problem className="order-last w-full">{problem}</Problem>
    </>
  );
}

interface NewGameProps extends Props, Pick<FriendlyInput, 'rematchOf'> {
  readonly label: string;
}

function NewGame({ game, company, label, rematchOf }: NewGameProps): ReactNode {
  const kind = useKind();
  const { create, busy, problem } = useNewFriendly();
  const used = game.created.dictionary?.id;
  // Only its own members can start a game with a Dictionary.
  const mine = useMyDictionaries(used !== undefined);
  const { seats, clock } = game.summary;
  const bots = seats.filter(({ bot }) => bot).length;

  function playAgain(): void {
    create({
      people: seats.length - bots,
      bots,
      botLevel: company.seats.find(({ player }) => player?.botLevel)?.player?.botLevel ?? undefined,
      clock: clock && { per: clock.per === 'hand' ? 'HAND' : 'GAME', seconds: clock.seconds },
      dictionary: mine?.find(({ id }) => id === used)?.id,
      rematchOf,
      ...kind.again(game.created.options),
    });
  }

  return (
    <>
      <Button variant="primary" busy={busy || !mine} onClick={playAgain}>
        {label}
      </Button>
      <Problem className="order-last w-full">{problem}</Problem>
    </>
  );
}
