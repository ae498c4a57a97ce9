'use client';

import { useState, type ReactNode } from 'react';
import { Field } from '../../ui/field';
import { SeasonMishapAction } from '../mishap-action';
import { nameIn, Pick, picked, type Named } from '../pick';

export interface AmongTeams {
  readonly seasonId: string;
  readonly teams: readonly Named[];
  /** What an entrant is called. */
  readonly noun: 'team' | 'player';
}

export function Withdraw({ seasonId, teams, noun }: AmongTeams): ReactNode {
  const [chosen, choose] = useState('');
  const team = picked(teams, chosen);
  return (
    <SeasonMishapAction
      seasonId={seasonId}
      label={`Withdraw a ${noun}`}
      title={`Withdraw a ${noun}`}
      action="Withdraw"
      note={`${nameIn(teams, team)} will play no more, and any game under way is stopped. If this is a mistake, you can reinstate them.`}
      mishap={() => ({ withdraw: team })}
    >
      <Pick
        label="Who is leaving"
        hint="In a round robin, one that has played under half of its fixtures is struck from the table. Otherwise its results stand, and it forfeits what is left."
        among={teams}
        value={team}
        onChange={choose}
      />
    </SeasonMishapAction>
  );
}

const NO_POINTS = { matchPoints: '0', boardPoints: '0' };

export function GivePenalty({ seasonId, teams }: AmongTeams): ReactNode {
  const [chosen, choose] = useState('');
  const [points, setPoints] = useState(NO_POINTS);
  const teamId = picked(teams, chosen);
  return (
    <SeasonMishapAction
      seasonId={seasonId}
      label="Give a penalty"
      title="Give a penalty"
      action="Take the points off"
      note="The penalty and its reason are shown beside the table. You can lift it later."
      mishap={() => ({
        penalty: { teamId, matchPoints: Number(points.matchPoints), boardPoints: Number(points.boardPoints) },
      })}
      onDone={() => setPoints(NO_POINTS)}
    >
      <Pick label="Who loses points" among={teams} value={teamId} onChange={choose} />
      <div className="grid grid-cols-2 gap-2">
        <Field
          label="Match points off"
          type="number"
          min={0}
          max={1000}
          value={points.matchPoints}
          onChange={({ target }) => setPoints({ ...points, matchPoints: target.value })}
        />
        <Field
          label="Board points off"
          type="number"
          min={0}
          max={1000}
          step={0.5}
          value={points.boardPoints}
          onChange={({ target }) => setPoints({ ...points, boardPoints: target.value })}
        />
      </div>
    </SeasonMishapAction>
  );
}

export function Reinstate({
  seasonId,
  team,
}: {
  readonly seasonId: string;
  readonly team: Named;
}): ReactNode {
  return (
    <SeasonMishapAction
      seasonId={seasonId}
      label={
        <>
          Reinstate<span className="sr-only"> {team.name}</span>
        </>
      }
      title={`Reinstate ${team.name}?`}
      action="Reinstate them"
      note="Whatever the withdrawal struck or forfeited comes back, and a game that it stopped starts afresh."
      mishap={() => ({ reinstate: team.id })}
    />
  );
}

export function LiftPenalty({
  seasonId,
  number,
  team,
}: {
  readonly seasonId: string;
  readonly number: number;
  readonly team: string;
}): ReactNode {
  return (
    <SeasonMishapAction
      seasonId={seasonId}
      label={
        <>
          Lift<span className="sr-only"> the penalty on {team}</span>
        </>
      }
      title={`Lift the penalty on ${team}?`}
      action="Give the points back"
      mishap={() => ({ liftPenalty: number })}
    />
  );
}
