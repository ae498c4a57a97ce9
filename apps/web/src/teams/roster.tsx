'use client';

import { at } from '@spellkeeper/decider';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { AddPlayers } from '../claims/add-players';
import { HandOver } from '../claims/hand-over';
import { ConfirmedAction } from '../forms/confirmed-action';
import { command } from '../graphql/command';
import {
  AppointCaptainDocument,
  RemovePlayerDocument,
  ReorderRosterDocument,
  type PlayerNameFragment,
  type TeamPageQuery,
  type TeamSheetFragment,
} from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { PlayerLink } from '../players/player-link';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { Icon } from '../ui/icon';
import { Empty, Problem } from '../ui/states';

const MOVES = [
  { way: 'up', by: -1 },
  { way: 'down', by: 1 },
] as const;

export function Roster({ team }: { readonly team: NonNullable<TeamPageQuery['team']> }): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const [editing, setEditing] = useState(false);
  const { roster, captain, viewerCanManage } = team;

  async function move(from: number, to: number): Promise<void> {
    if (!roster[to]) return;
    const ids = roster.map(({ id }) => id);
    const playerIds = ids.with(from, at(ids, to)).with(to, at(ids, from));
    if (await send(ReorderRosterDocument, { teamId: team.id, playerIds })) refresh();
  }

  const toggle = viewerCanManage && roster.length > 0 && (
    <Button size="small" onClick={() => setEditing(!editing)}>
      {editing ? 'Done' : 'Change the roster'}
    </Button>
  );

  return (
    <Card title="Roster" action={toggle}>
      {roster.length === 0 && (
        <Empty title="Nobody has joined yet">
          {team.viewerCanManage
            ? 'Send the invitation links, or add players by name.'
            : 'Ask the organiser for an invitation link.'}
        </Empty>
      )}
      <ol className="divide-y">
        {roster.map((player, place) => (
          <li key={player.id} className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2">
            <span aria-hidden className="w-5 text-center font-display text-lg text-muted">
              {place + 1}
            </span>
            <span className={clsx('min-w-0 flex-1 font-medium', editing && 'basis-56')}>
              <PlayerLink player={player} />{' '}
              {player.id === captain?.id && (
                <Badge tone="gold">
                  <Icon name="star" /> Captain
                </Badge>
              )}{' '}
              {player.isBot && <Badge>Bot</Badge>}
              {player.isNameOnly && <Badge>No account</Badge>}
            </span>
            {!editing && <HandOver player={player} />}
            {editing && viewerCanManage && (
              <div className="ml-auto flex gap-1 *:whitespace-nowrap max-sm:*:px-2.5">
                {player.id !== captain?.id && <PlayerActions team={team} player={player} />}
                {MOVES.map(({ way, by }) => (
                  <Button
                    key={way}
                    size="small"
                    busy={busy}
                    aria-label={`Move ${player.name} ${way}`}
                    aria-disabled={!roster[place + by]}
                    onClick={() => move(place, place + by)}
                  >
                    <Icon name={way} />
                  </Button>
                ))}
              </div>
            )}
          </li>
        ))}
      </ol>
      <Problem className="mt-2">{problem}</Problem>
      {roster.length > 1 && (
        <p className="mt-2 text-sm text-muted">
          If no line-up is handed in, the boards are filled in this order.
        </p>
      )}
      {viewerCanManage && (
        <div className="mt-3">
          <AddPlayers teamId={team.id} />
        </div>
      )}
    </Card>
  );
}

function PlayerActions({
  team,
  player,
}: {
  readonly team: TeamSheetFragment;
  readonly player: PlayerNameFragment;
}): ReactNode {
  const ids = { teamId: team.id, playerId: player.id };
  return (
    <>
      <ConfirmedAction
        variant="quiet"
        size="small"
        label="Make captain"
        question={`Make ${player.name} captain?`}
        action="Appoint"
        perform={() => command(AppointCaptainDocument, ids)}
      >
        They will hand in the line-ups and look after the roster
        {team.captain && ', in place of the present captain'}. The season’s other captains and its organiser
        will see their e-mail address.
      </ConfirmedAction>
      <ConfirmedAction
        variant="quiet"
        size="small"
        label="Remove"
        question={`Remove ${player.name}?`}
        action="Remove from the roster"
        danger
        perform={() => command(RemovePlayerDocument, ids)}
      >
        Their past games stay on record. They can join again with the team’s link, unless you replace it.
      </ConfirmedAction>
    </>
  );
}
