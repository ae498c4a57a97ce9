'use client';

import { useState, type ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { Form } from '../forms/form';
import { command } from '../graphql/command';
import {
  NameDeputyDocument,
  RemoveDeputyDocument,
  type DeputiesFragment,
  type OrganisedSeasonFragment,
} from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { Field, Select } from '../ui/field';
import { Problem } from '../ui/states';
import { isolated } from '../ui/wording';

const SOMEONE_ELSE = 'someone-else';

interface Props {
  readonly league: DeputiesFragment;
  readonly teams: OrganisedSeasonFragment['teams'];
}

/** A player's page has an address that ends in their id. */
function playerIn(link: string): string {
  return /(\w+)\/?(?:[?#].*)?$/.exec(link.trim())?.[1] ?? '';
}

export function Deputies({ league, teams }: Props): ReactNode {
  const { id: leagueId, organiser, deputies } = league;
  const { busy, problem, send, refresh } = useCommand();
  const [chosen, setChosen] = useState('');
  const taken = [organiser, ...deputies].map(({ id }) => id);

  async function name(playerId: string): Promise<void> {
    if (!(await send(NameDeputyDocument, { leagueId, playerId }))) return;
    setChosen('');
    refresh();
  }

  return (
    <Card title="Deputies">
      <div className="grid max-w-lg grid-cols-1 gap-3">
        <p className="text-muted">
          A deputy rules in your place where your own team is playing, and hears any appeal against a ruling
          of yours. With none, the two captains must agree.
        </p>
        {deputies.map(({ id: playerId, name }) => (
          <div key={playerId} className="flex items-center justify-between gap-3">
            <span className="min-w-0 font-semibold wrap-anywhere">{name}</span>
            <ConfirmedAction
              size="small"
              label={
                <>
                  Remove<span className="sr-only"> {name} as a deputy</span>
                </>
              }
              question={`Remove ${name} as a deputy?`}
              action="Remove"
              perform={() => command(RemoveDeputyDocument, { leagueId, playerId })}
            >
              The rulings that they have made stand.
            </ConfirmedAction>
          </div>
        ))}
        <Form
          className="grid grid-cols-1 gap-3"
          onSubmit={(typed) => name(chosen === SOMEONE_ELSE ? playerIn(typed('link')) : chosen)}
        >
          <Select
            label="A new deputy"
            required
            value={chosen}
            onChange={({ target }) => setChosen(target.value)}
          >
            <option value="">Choose someone</option>
            {teams.flatMap((team) =>
              team.roster
                .filter(({ id, isBot, isNameOnly }) => !isBot && !isNameOnly && !taken.includes(id))
                .map(({ id, name }) => (
                  <option key={`${team.id}/${id}`} value={id}>
                    {isolated(name)} ({team.name})
                  </option>
                )),
            )}
            <option value={SOMEONE_ELSE}>Someone else</option>
          </Select>
          {chosen === SOMEONE_ELSE && (
            <Field
              name="link"
              label="The address of their player page"
              hint="They need an account."
              required
              maxLength={300}
            />
          )}
          <Problem>{problem}</Problem>
          <Button type="submit" busy={busy} className="justify-self-start">
            Name a deputy
          </Button>
        </Form>
      </div>
    </Card>
  );
}
