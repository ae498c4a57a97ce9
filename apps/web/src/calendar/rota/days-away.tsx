'use client';

import { useState, type ReactNode } from 'react';
import { QuickAction } from '../../forms/quick-action';
import { command } from '../../graphql/command';
import {
  CancelAwayDocument,
  NoteAwayDocument,
  PreviewAwayDocument,
  SeasonPlayersDocument,
  type OwnRotaFragment,
  type PreviewAwayQueryVariables,
  type SeasonPlayersQuery,
} from '../../graphql/generated/graphql';
import { request } from '../../graphql/request';
import { PreviewedAction } from '../../leagues/effects/previewed-action';
import { Card } from '../../ui/card';
import { Field, Select } from '../../ui/field';
import { LocalTime } from '../../ui/local-time';
import { LAST_DAY, startOfDay } from '../reader-time';

interface Props {
  readonly rota: Pick<OwnRotaFragment, 'id' | 'away' | 'viewerCanNoteAway'>;
  readonly organises: boolean;
}

export function DaysAway({ rota, organises }: Props): ReactNode {
  return (
    <Card title="Days away" action={<NoteAway rota={rota} organises={organises} />}>
      <p className="text-sm text-muted">
        Duties on those days pass to a team-mate, or else to another team.{' '}
        {organises ? 'Each player sees only their own.' : 'Only you and the organiser see them.'}
      </p>
      <ul className="divide-y empty:hidden">
        {rota.away.map(({ player, from, until }) => (
          <li key={player.id + from} className="flex flex-wrap items-center justify-between gap-2 py-2">
            <p className="min-w-0 flex-1">
              {organises && <span className="block font-semibold">{player.name}</span>}
              <LocalTime at={from} show="date" /> to <LocalTime at={Date.parse(until) - 1} show="date" />
            </p>
            <QuickAction
              size="small"
              variant="quiet"
              perform={() => command(CancelAwayDocument, { seasonId: rota.id, playerId: player.id, from })}
            >
              Remove
            </QuickAction>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function NoteAway({ rota: { id: seasonId, viewerCanNoteAway }, organises }: Props): ReactNode {
  const [teams, setTeams] = useState<NonNullable<SeasonPlayersQuery['season']>['teams']>([]);
  const [playerId, setPlayer] = useState('');
  const [first, setFirst] = useState('');
  const [last, setLast] = useState('');
  const variables = (): PreviewAwayQueryVariables => ({
    seasonId,
    away: {
      playerId: playerId || null,
      from: startOfDay(first).toISOString(),
      until: startOfDay(last || first, 1).toISOString(),
    },
  });

  async function begin(): Promise<void> {
    setFirst('');
    setLast('');
    if (organises) setTeams((await request(SeasonPlayersDocument, { seasonId })).season?.teams ?? []);
  }

  return (
    <PreviewedAction
      size="small"
      label="Add days away"
      title="Add days away"
      action="Save the days"
      onOpen={begin}
      preview={() => request(PreviewAwayDocument, variables())}
      perform={() => command(NoteAwayDocument, variables())}
    >
      {organises && (
        <Select
          label="Who is away"
          required={!viewerCanNoteAway}
          value={playerId}
          onChange={({ target }) => setPlayer(target.value)}
        >
          <option value="">{viewerCanNoteAway ? 'I am' : 'Choose a player'}</option>
          {teams.map(({ id, name, roster }) => (
            <optgroup key={id} label={name}>
              {roster.map((player) => (
                <option key={player.id} value={player.id}>
                  {player.name}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
      )}
      <Field
        label="First day away"
        type="date"
        required
        max={LAST_DAY}
        value={first}
        onChange={({ target }) => setFirst(target.value)}
      />
      <Field
        label="Last day, if more than one"
        type="date"
        min={first}
        max={LAST_DAY}
        value={last}
        onChange={({ target }) => setLast(target.value)}
      />
    </PreviewedAction>
  );
}
