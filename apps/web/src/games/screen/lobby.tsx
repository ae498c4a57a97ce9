import { isReady, type GameSummary, type Seat } from '@spellkeeper/game';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { signInPath } from '../../frame/addresses';
import { command } from '../../graphql/command';
import {
  AddBotDocument,
  CancelGameDocument,
  LeaveGameDocument,
  StartGameDocument,
} from '../../graphql/generated/graphql';
import type { BotLevel, CompanyFragment } from '../../graphql/generated/graphql';
import { joinGame } from '../../records/join-game';
import { TableCard } from '../../table/table-card';
import { LocalLinksNote } from '../../teams/local-links-note';
import { Badge } from '../../ui/badge';
import { Button, ButtonLink } from '../../ui/button';
import { CopyLink } from '../../ui/copy-link';
import { Confirm } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { Empty } from '../../ui/states';
import { count, listOf } from '../../ui/wording';
import { BotLevelField } from '../friendly/bot-level-field';
import { NameField } from '../friendly/name-field';
import { introduce } from '../friendly/use-new-friendly';
import type { Act } from '../game-kind';
import type { LeagueBoard } from '../load-game';
import { seatNames, teamName } from '../naming';

interface Props {
  readonly id: string;
  readonly summary: GameSummary;
  readonly company: CompanyFragment;
  readonly board: LeagueBoard | null;
  readonly viewerName: string | null;
  readonly busy: boolean;
  readonly act: Act;
  readonly onJoined: () => void;
}

export function Lobby({ id, summary, company, board, viewerName, busy, act, onJoined }: Props): ReactNode {
  const [name, setName] = useState('');
  const [level, setLevel] = useState<BotLevel>('APPRENTICE');
  const [asking, setAsking] = useState<'cancel' | 'start' | null>(null);
  if (summary.status === 'cancelled') {
    return (
      <Empty title="This game was called off" action={<ButtonLink href="/play">Start a new game</ButtonLink>}>
        It counts for nothing.
      </Empty>
    );
  }

  const { seat, mayHost } = company.viewer;
  if (summary.table) {
    return (
      <>
        <TableCard {...{ id, summary, company }} />
        {mayHost && (
          <Button
            variant="quiet"
            busy={busy}
            onClick={() => act(() => command(CancelGameDocument, { game: id }))}
          >
            Call it off
          </Button>
        )}
      </>
    );
  }
  const mayStart = company.viewer.mayStart && summary.seats.some(isReady);
  const names = seatNames(company);
  const emptySeats = summary.seats.filter(({ player }) => player === null).length;
  const absent = listOf(
    names.filter((_, place) => summary.seats[place]?.value === null && !summary.seats[place].bot),
  );
  const mayJoin = seat === null && emptySeats > 0;
  const mustGetReady = seat !== null && summary.seats[seat]?.value === null;
  const waitingFor = emptySeats > 0 ? count(emptySeats, 'more player') : absent;

  async function join(): Promise<void> {
    const joined = await act(async () => {
      await introduce(name);
      return joinGame(id, summary.commitment);
    });
    if (joined && viewerName === null) onJoined();
  }

  function confirm(send: Parameters<Act>[0]): void {
    setAsking(null);
    void act(send);
  }

  return (
    <>
      <section className="felt grid grid-cols-1 gap-4 rounded-2xl p-4 sm:p-6">
        <h2 className="text-2xl">
          {mayJoin
            ? 'There is a seat for you'
            : mustGetReady
              ? 'Ready to play?'
              : `Waiting for ${waitingFor}`}
        </h2>
        {(mayJoin || mustGetReady) && (
          <form className="grid gap-3" onSubmit={(event) => event.preventDefault()}>
            {viewerName === null && <NameField value={name} onChange={setName} />}
            <Button type="submit" variant="primary" size="large" busy={busy} onClick={join}>
              {mayJoin ? 'Join the game' : 'Ready'}
            </Button>
          </form>
        )}
        {board && viewerName === null && (
          <ButtonLink href={signInPath(`/games/${id}`)}>Playing on this board? Sign in</ButtonLink>
        )}
        {seat !== null && emptySeats > 0 && (
          <>
            <CopyLink label="Invite with this link" path={`/games/${id}`} />
            <LocalLinksNote />
          </>
        )}
        <ol aria-label="Players" className="grid grid-cols-1 gap-2 sm:grid-cols-2">
          {summary.seats.map((place, number) => (
            <LobbySeat
              key={number}
              seat={place}
              name={`${names[number]}${number === seat ? ' (you)' : ''}`}
              team={board && teamName(board, place.side)}
            />
          ))}
        </ol>
        <p className="text-sm text-muted">
          {emptySeats > 0 && 'Nobody needs an account. '}The game starts once everyone is ready.
        </p>
        {seat !== null && !mayHost && !board && (
          <Button
            variant="quiet"
            busy={busy}
            onClick={() => act(() => command(LeaveGameDocument, { game: id }))}
          >
            Give up my seat
          </Button>
        )}
        {mayHost && emptySeats > 0 && (
          <BotLevelField rules={summary.rules} value={level} onChange={setLevel} />
        )}
        {(mayHost || mayStart) && (
          <div className="flex flex-wrap justify-between gap-2">
            {mayHost && emptySeats > 0 && (
              <Button busy={busy} onClick={() => act(() => command(AddBotDocument, { game: id, level }))}>
                <Icon name="plus" /> Add a bot
              </Button>
            )}
            {mayStart && <Button onClick={() => setAsking('start')}>Start without waiting</Button>}
            {mayHost && (
              <Button variant="quiet" onClick={() => setAsking('cancel')}>
                Call it off
              </Button>
            )}
          </div>
        )}
      </section>

      {asking === 'cancel' && (
        <Confirm
          title="Call this game off?"
          action="Yes, call it off"
          danger
          busy={busy}
          onConfirm={() => confirm(() => command(CancelGameDocument, { game: id }))}
          onClose={() => setAsking(null)}
        >
          Nobody will be able to join it.
        </Confirm>
      )}
      {asking === 'start' && (
        <Confirm
          title="Start the game now?"
          action="Start now"
          busy={busy}
          onConfirm={() => confirm(() => command(StartGameDocument, { game: id }))}
          onClose={() => setAsking(null)}
        >
          It will begin without {absent}, who can still come and play. Any clock runs meanwhile.
        </Confirm>
      )}
    </>
  );
}

function LobbySeat({ seat, name, team }: { seat: Seat; name: string; team: string | null }): ReactNode {
  const empty = seat.player === null;
  return (
    <li
      className={clsx(
        'flex min-h-12 items-center justify-between gap-2 rounded-xl border px-3 py-1.5',
        empty ? 'border-dashed border-edge text-muted' : 'bg-sunken/60 font-semibold',
      )}
    >
      <span className="min-w-0">
        {name}
        {team && <span className="block text-sm font-normal text-muted">{team}</span>}
      </span>
      {isReady(seat) ? (
        <Badge tone="good">
          <Icon name="tick" /> {seat.bot ? 'Bot' : 'Ready'}
        </Badge>
      ) : (
        !empty && <Badge>Not ready</Badge>
      )}
    </li>
  );
}
