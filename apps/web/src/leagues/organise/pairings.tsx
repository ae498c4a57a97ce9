'use client';

import type { ReactNode } from 'react';
import { ConfirmedAction } from '../../forms/confirmed-action';
import { Form, type Typed } from '../../forms/form';
import { command } from '../../graphql/command';
import {
  PairRoundAgainDocument,
  SwapPairingsDocument,
  type PairingsFragment,
} from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Select } from '../../ui/field';
import { Problem } from '../../ui/states';
import { OpenRound } from './season-actions';
import { isolated } from '../../ui/wording';

interface Props {
  readonly seasonId: string;
  readonly division: number;
  readonly round: PairingsFragment;
  readonly table: readonly { readonly team: { readonly id: string }; readonly matchPoints: number }[];
}

/** A Swiss round's pairings, for the organiser to check, change and open. */
export function Pairings({ seasonId, division, round, table }: Props): ReactNode {
  const points = new Map(table.map(({ team, matchPoints }) => [team.id, matchPoints]));
  const rematches = new Set(round.rematches.map(({ number }) => number));
  const named = ({ id, name }: { id: string; name: string }): string =>
    `${isolated(name)} (${points.get(id) ?? 0})`;
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[22rem_minmax(0,1fr)]">
      <Card title="Change the pairings">
        <SwapForm seasonId={seasonId} division={division} round={round} />
        <div className="mt-4 flex flex-wrap gap-2 border-t pt-4 empty:hidden">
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
        </div>
      </Card>
      <Card
        title={`Pairings for ${round.name}`}
        action={round.isPairedByHand && <Badge>Changed by hand</Badge>}
      >
        <p className="mb-2 text-sm text-muted">
          {round.isHeld ? 'The round has not opened.' : 'The round is open.'} Match points are in brackets.
        </p>
        <ul aria-label="Pairings" className="divide-y wrap-anywhere *:py-2">
          {round.fixtures.map(({ number, home, away, hasBegun }) => (
            <li key={number}>
              {named(home)} <span className="text-muted">v</span> {named(away)}{' '}
              {rematches.has(number) && <Badge tone="gold">They have met before</Badge>}{' '}
              {hasBegun && <Badge>Begun</Badge>}
            </li>
          ))}
          {round.resting.map((team) => (
            <li key={team.id}>{named(team)} has the bye</li>
          ))}
        </ul>
      </Card>
    </div>
  );
}

function SwapForm({ seasonId, division, round }: Omit<Props, 'table'>): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const movable = [
    ...round.fixtures.flatMap(({ home, away, hasBegun }) => (hasBegun ? [] : [home, away])),
    ...round.resting,
  ];
  const options = movable
    .sort((one, other) => one.name.localeCompare(other.name, 'en-GB'))
    .map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));

  async function swap(typed: Typed, form: HTMLFormElement): Promise<void> {
    const teams = { oneTeamId: typed('one'), otherTeamId: typed('other') };
    if (!(await send(SwapPairingsDocument, { seasonId, division, round: round.number, ...teams }))) return;
    form.reset();
    refresh();
  }

  return (
    <Form className="grid grid-cols-1 gap-3" onSubmit={swap}>
      <Select label="Move" name="one" required>
        <option value="">Choose</option>
        {options}
      </Select>
      <Select
        label="To the place of"
        hint="The two change places. Every change is logged."
        name="other"
        required
      >
        <option value="">Choose</option>
        {options}
      </Select>
      <Problem>{problem}</Problem>
      <Button type="submit" busy={busy} className="justify-self-start">
        Swap them
      </Button>
    </Form>
  );
}
