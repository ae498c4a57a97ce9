'use client';

import { useState, type ReactNode } from 'react';
import { Form, type Typed } from '../../forms/form';
import { PlaceTeamsDocument, type OrganisedSeasonFragment } from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import { Field, Select } from '../../ui/field';
import { Problem } from '../../ui/states';
import { DivisionSelect } from './division-select';

interface Props {
  readonly seasonId: string;
  readonly divisions: OrganisedSeasonFragment['divisions'];
}

/** Who is in each division and in what order, and the way to move one. */
export function Seeding({ seasonId, divisions }: Props): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const [chosen, setDivision] = useState(1);
  const division = Math.min(chosen, divisions.length);
  const seeds = divisions[division - 1]?.teams.map(({ id }) => id) ?? [];

  async function move(typed: Typed): Promise<void> {
    const team = typed('team');
    const others = seeds.filter((id) => id !== team);
    const teamIds = others.toSpliced(Number(typed('seed') || Infinity) - 1, 0, team);
    if (await send(PlaceTeamsDocument, { seasonId, division, teamIds })) refresh();
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <Form className="grid items-end gap-3 sm:auto-cols-fr sm:grid-flow-col" onSubmit={move}>
        <Select label="Move" name="team" required>
          {divisions
            .flatMap(({ teams }) => teams)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </Select>
        <DivisionSelect label="To division" divisions={divisions} value={division} onChange={setDivision} />
        <Field
          label="As seed"
          name="seed"
          type="number"
          inputMode="numeric"
          min={1}
          max={seeds.length + 1}
          placeholder="Last"
        />
        <Button type="submit" busy={busy}>
          Move
        </Button>
      </Form>
      <Problem>{problem}</Problem>
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {divisions.map(({ number, name, teams }) => (
          <div key={number} className="min-w-0">
            {divisions.length > 1 && <h3 className="mb-1 text-lg">{name}</h3>}
            {teams.length === 0 && <p className="text-sm text-muted">Nobody is in it yet.</p>}
            <ol
              aria-label={`Seeds of ${name}`}
              className="list-inside list-decimal text-sm wrap-anywhere marker:text-muted"
            >
              {teams.map((team) => (
                <li key={team.id}>{team.name}</li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </div>
  );
}
