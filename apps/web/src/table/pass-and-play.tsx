import { at } from '@spellkeeper/decider';
import { seatInHand, type Game } from '@spellkeeper/game';
import { useState, type ReactNode } from 'react';
import type { LivePosition } from '../games/game-kind';
import { useKind } from '../games/kind-context';
import { Resign } from '../games/screen/resign';
import { Button } from '../ui/button';
import { PassThePhone } from './pass-the-phone';
import { useViewInHand } from './use-view-in-hand';

/** `view` is a spectator's. */
type Props = LivePosition & { readonly game: Game };

/** The ordinary board, played by whoever the game waits for. */
export function PassAndPlay(props: Props): ReactNode {
  const seat = seatInHand(props.game.summary);
  const kind = useKind();
  // Each change of player starts afresh, behind the curtain.
  return seat === null ? <kind.Board {...props} /> : <InHand key={seat} {...props} seat={seat} />;
}

function InHand({ game, seat, ...position }: Props & { readonly seat: number }): ReactNode {
  const kind = useKind();
  const { id, step, names, busy, act } = position;
  const { summary, rules, play } = game;
  const hasSecrets = kind.describeSealed !== undefined;
  const isShared = summary.seats.filter(({ bot }) => !bot).length > 1;
  const [isHidden, setHidden] = useState(hasSecrets && isShared);
  const fetched = useViewInHand(id, hasSecrets && !isHidden ? seat : null, step);
  const own = hasSecrets ? fetched : { step, view: rules.view(play, seat) };
  const name = at(names, seat);

  if (isHidden) {
    return (
      <>
        <PassThePhone to={name} onTaken={() => setHidden(false)}>
          Everyone may look until they press this.
        </PassThePhone>
        <kind.Board {...position} />
      </>
    );
  }
  return (
    <>
      {isShared && (
        <div className="flex min-h-9 items-center justify-between gap-2 px-1">
          <p role="status" className="flex min-w-0 font-display text-xl font-semibold whitespace-nowrap">
            <span className="truncate">{name}</span>’s turn
          </p>
          {hasSecrets && (
            <Button size="small" onClick={() => setHidden(true)}>
              Hide
            </Button>
          )}
        </div>
      )}
      <kind.Board {...position} view={own?.view ?? position.view} busy={busy || own?.step !== step} />
      <div className="flex justify-end">
        <Resign {...{ id, summary, seat, name, act, busy }} />
      </div>
    </>
  );
}
