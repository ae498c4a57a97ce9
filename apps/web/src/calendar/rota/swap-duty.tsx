'use client';

import { useState, type ReactNode } from 'react';
import { command } from '../../graphql/command';
import {
  PreviewSwapDocument,
  ProposeSwapDocument,
  SwapChoicesDocument,
  SwapDutiesDocument,
  type DutyFixtureFragment,
} from '../../graphql/generated/graphql';
import { Failure, request } from '../../graphql/request';
import { PreviewedAction } from '../../leagues/effects/previewed-action';
import { fixtureTitle } from '../../leagues/league-wording';
import { Select } from '../../ui/field';
import { TimeAndPlace } from '../time-and-place';

interface Props {
  readonly fixture: DutyFixtureFragment;
  /** The organiser swaps at once. Anyone else asks. */
  readonly decides: boolean;
}

export function SwapDuty({ fixture, decides }: Props): ReactNode {
  const [choices, setChoices] = useState<readonly DutyFixtureFragment[]>([]);
  const [otherFixtureId, setOther] = useState('');
  const variables = { fixtureId: fixture.id, otherFixtureId };
  const date = choices.find(({ id }) => id === otherFixtureId)?.date;

  async function loadChoices(): Promise<void> {
    const found = (await request(SwapChoicesDocument, { fixtureId: fixture.id })).fixture?.swapChoices ?? [];
    setChoices(found);
    setOther('');
    if (found.length === 0)
      throw new Failure('No other duty can be swapped for this one and leave both Moderators neutral.');
  }

  return (
    <PreviewedAction
      size="small"
      label={
        <>
          Swap<span className="sr-only"> the duty at {fixtureTitle(fixture)}</span>
        </>
      }
      title={`Swap the duty at ${fixtureTitle(fixture)}`}
      action={decides ? 'Swap the duties' : 'Ask for the swap'}
      note={!decides && 'Nothing changes until the other Moderator agrees. Then:'}
      onOpen={loadChoices}
      preview={() => request(PreviewSwapDocument, variables)}
      perform={() =>
        decides ? command(SwapDutiesDocument, variables) : command(ProposeSwapDocument, variables)
      }
    >
      <Select
        label="For the duty at"
        required
        hint={
          date && (
            <>
              Played on <TimeAndPlace date={date} />.
            </>
          )
        }
        value={otherFixtureId}
        onChange={({ target }) => setOther(target.value)}
      >
        <option value="">Choose a fixture</option>
        {choices.map((choice) => (
          <option key={choice.id} value={choice.id}>
            {choice.round.name}: {fixtureTitle(choice)} ({(choice.duty.moderator ?? choice.duty.team)?.name})
          </option>
        ))}
      </Select>
    </PreviewedAction>
  );
}
