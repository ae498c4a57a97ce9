'use client';

import { useState, type ReactNode } from 'react';
import { ConfirmedAction } from '../../forms/confirmed-action';
import { command } from '../../graphql/command';
import {
  PairRoundAgainDocument,
  SwapPairingsDocument,
  type PairingsFragment,
} from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Crest } from '../../teams/crest';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Icon } from '../../ui/icon';
import { Problem } from '../../ui/states';
import { count, isolated } from '../../ui/wording';
import { OpenRound } from './season-actions';

interface Team {
  readonly id: string;
  readonly name: string;
}

interface Props {
  readonly seasonId: string;
  readonly division: number;
  readonly round: PairingsFragment;
  readonly table: readonly { readonly team: { readonly id: string }; readonly matchPoints: number }[];
}

const ROW = 'grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] items-center gap-1.5 py-2 sm:gap-3';

/** A Swiss round's pairings, for the organiser to check, change and open. */
export function Pairings({ seasonId, division, round, table }: Props): ReactNode {
  const { busy, problem, send, refresh, dismiss } = useCommand();
  const [chosen, setChosen] = useState<readonly Team[]>([]);
  const [one, other] = chosen;
  const points = new Map(table.map(({ team, matchPoints }) => [team.id, matchPoints]));
  const rematches = new Set(round.rematches.map(({ number }) => number));
  const which = { seasonId, division, round: round.number };

  function toggle(team: Team): void {
    dismiss();
    const rest = chosen.filter(({ id }) => id !== team.id);
    setChosen(rest.length < chosen.length ? rest : [...rest.slice(0, 1), team]);
  }

  async function swap(oneTeamId: string, otherTeamId: string): Promise<void> {
    if (!(await send(SwapPairingsDocument, { ...which, oneTeamId, otherTeamId }))) return;
    setChosen([]);
    refresh();
  }

  const place = (team: Team, isFixed = false): ReactNode => (
    <Place
      team={team}
      points={points.get(team.id) ?? 0}
      isChosen={chosen.some(({ id }) => id === team.id)}
      isFixed={isFixed}
      onPress={() => toggle(team)}
    />
  );

  return (
    <Card
      title={`Pairings for ${round.name}`}
      action={round.isPairedByHand && <Badge>Changed by hand</Badge>}
      className="mx-auto w-full max-w-3xl"
    >
      <p className="text-sm text-muted">
        {round.isHeld ? 'The round has not opened.' : 'The round is open.'} Choose two names to have them
        change places. Every change is logged.
      </p>
      <ul aria-label="Pairings" className="mt-1 divide-y">
        {round.fixtures.map(({ number, home, away, hasBegun }) => (
          <li key={number} className={ROW}>
            {place(home, hasBegun)}
            <span className="font-display text-gold">v</span>
            {place(away, hasBegun)}
            <span className="col-span-full flex justify-center gap-2 empty:hidden">
              {rematches.has(number) && <Badge tone="gold">They have met before</Badge>}
              {hasBegun && <Badge>Begun</Badge>}
            </span>
          </li>
        ))}
        {round.resting.map((team) => (
          <li key={team.id} className={ROW}>
            {place(team)}
            <span aria-hidden className="invisible font-display">
              v
            </span>
            <span className="text-muted">has the bye</span>
          </li>
        ))}
      </ul>
      <div className="sticky bottom-0 grid gap-2 border-t bg-surface py-3">
        <p role="status" className="text-sm wrap-anywhere empty:hidden">
          {one && `${isolated(one.name)} changes places with ${other ? `${isolated(other.name)}.` : '…'}`}
        </p>
        <Problem>{problem}</Problem>
        <div className="flex flex-wrap gap-2">
          {one ? (
            <>
              <Button
                variant="primary"
                busy={busy}
                disabled={!other}
                onClick={() => other && swap(one.id, other.id)}
              >
                Swap them
              </Button>
              <Button variant="quiet" onClick={() => setChosen([])}>
                Leave them
              </Button>
            </>
          ) : (
            <RoundActions seasonId={seasonId} division={division} round={round} />
          )}
        </div>
      </div>
    </Card>
  );
}

interface PlaceProps {
  readonly team: Team;
  readonly points: number;
  readonly isChosen: boolean;
  /** Its fixture has begun. */
  readonly isFixed: boolean;
  readonly onPress: () => void;
}

function Place({ team, points, isChosen, isFixed, onPress }: PlaceProps): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      disabled={isFixed}
      onClick={onPress}
      className="flex h-full min-h-12 items-center gap-2 rounded-xl border bg-page/50 px-2 py-1.5 text-left enabled:hover:bg-sunken disabled:border-transparent aria-pressed:border-accent aria-pressed:ring-1 aria-pressed:ring-accent"
    >
      <Crest of={team} className="[--crest:1.75rem] max-sm:hidden" />
      <span className="min-w-0 flex-1 leading-tight font-semibold wrap-anywhere max-sm:text-sm">
        {team.name}
        <span className="mt-0.5 flex items-center gap-1 text-xs font-normal text-muted">
          {count(points, 'point')} {isChosen && <Icon name="tick" className="text-accent" />}
        </span>
      </span>
    </button>
  );
}

function RoundActions({ seasonId, division, round }: Omit<Props, 'table'>): ReactNode {
  return (
    <>
      {round.isHeld && <OpenRound seasonId={seasonId} division={division} round={round} />}
      {round.fixtures.every(({ hasBegun }) => !hasBegun) && (
        <ConfirmedAction
          label="Pair it again"
          question={`Pair ${round.name} again?`}
          action="Pair it afresh"
          perform={() => command(PairRoundAgainDocument, { seasonId, division, round: round.number })}
        >
          Your changes and any line-ups are dropped, and the round is paired from the results as they now
          stand.
        </ConfirmedAction>
      )}
    </>
  );
}
