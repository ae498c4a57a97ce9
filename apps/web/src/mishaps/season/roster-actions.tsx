'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { RosterDocument, type RosterQuery } from '../../graphql/generated/graphql';
import { Failure, request } from '../../graphql/request';
import { Loading, Problem } from '../../ui/states';
import { SeasonMishapAction } from '../mishap-action';
import { nameIn, Pick, picked, type Named } from '../pick';

interface Props {
  readonly seasonId: string;
  /** Those whose roster may be changed. */
  readonly teams: readonly Named[];
}

export function Transfer({ seasonId, teams, to }: Props & { readonly to: readonly Named[] }): ReactNode {
  const [chosen, choose] = useState({ from: '', to: '' });
  const [player, setPlayer] = useState<Named | null>(null);
  const fromTeamId = picked(teams, chosen.from);
  const others = to.filter(({ id }) => id !== fromTeamId);
  const toTeamId = picked(others, chosen.to);
  return (
    <SeasonMishapAction
      seasonId={seasonId}
      label="Transfer a player"
      title="Transfer a player"
      action="Make the transfer"
      note={`${player?.name} moves to ${nameIn(others, toTeamId)}. They keep any seat in a line-up that has closed, and cannot play for both teams in one round.`}
      mishap={() => ({ transfer: { playerId: idOf(player), fromTeamId, toTeamId } })}
      onDone={() => setPlayer(null)}
    >
      <Pick
        label="From"
        among={teams}
        value={fromTeamId}
        onChange={(from) => {
          choose({ ...chosen, from });
          setPlayer(null);
        }}
      />
      {fromTeamId && (
        <PickMember
          key={fromTeamId}
          label="Who moves"
          team={fromTeamId}
          value={player}
          onChange={setPlayer}
        />
      )}
      <Pick label="To" among={others} value={toTeamId} onChange={(id) => choose({ ...chosen, to: id })} />
    </SeasonMishapAction>
  );
}

export function NewCaptain({ seasonId, teams }: Props): ReactNode {
  const [chosen, choose] = useState('');
  const [player, setPlayer] = useState<Named | null>(null);
  const teamId = picked(teams, chosen);
  return (
    <SeasonMishapAction
      seasonId={seasonId}
      label="Name a new captain"
      title="Name a new captain"
      action="Make them captain"
      note={`${player?.name} takes over the line-ups, dates and disputes of ${nameIn(teams, teamId)}. A line-up that is already in stands until they replace it.`}
      mishap={() => ({ captain: { teamId, playerId: idOf(player) } })}
      onDone={() => setPlayer(null)}
    >
      <Pick
        label="Team"
        among={teams}
        value={teamId}
        onChange={(id) => {
          choose(id);
          setPlayer(null);
        }}
      />
      {teamId && (
        <PickMember key={teamId} label="New captain" team={teamId} value={player} onChange={setPlayer} />
      )}
    </SeasonMishapAction>
  );
}

function idOf(player: Named | null): string {
  if (!player) throw new Failure('Choose a player first.');
  return player.id;
}

interface MemberProps {
  readonly label: string;
  readonly team: string;
  readonly value: Named | null;
  readonly onChange: (player: Named | null) => void;
}

/** A roster is fetched only when it is wanted, as a season may have a thousand. */
function PickMember({ label, team, value, onChange }: MemberProps): ReactNode {
  const [answer, setAnswer] = useState<RosterQuery | Error | null>(null);
  useEffect(() => {
    request(RosterDocument, { id: team }).then(setAnswer, setAnswer);
  }, [team]);

  if (!answer) return <Loading>Fetching the roster…</Loading>;
  if (answer instanceof Error) return <Problem>{answer.message}</Problem>;
  const { roster = [], captain } = answer.team ?? {};
  if (roster.length === 0) return <p className="text-sm">Nobody has joined that team yet.</p>;
  return (
    <Pick
      label={label}
      among={roster.map(({ id, name }) => ({ id, name: id === captain?.id ? `${name} (captain)` : name }))}
      value={value?.id ?? ''}
      onChange={(id) => onChange(roster.find((player) => player.id === id) ?? null)}
    />
  );
}
