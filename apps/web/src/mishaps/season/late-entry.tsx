'use client';

import { useState, type ReactNode } from 'react';
import { LONGEST_NAME } from '../../forms/name-form';
import type { SeasonMishapInput } from '../../graphql/generated/graphql';
import { DivisionSelect, type NamedDivisions } from '../../leagues/organise/division-select';
import { invitedBy } from '../../leagues/organise/invited-team';
import { Field } from '../../ui/field';
import { Segmented } from '../../ui/segmented';
import { SeasonMishapAction } from '../mishap-action';

interface Props {
  readonly seasonId: string;
  readonly divisions: NamedDivisions;
  readonly noun: 'team' | 'player';
}

const BLANK = { name: '', clubName: '', link: '' };

export function LateEntry({ seasonId, divisions, noun }: Props): ReactNode {
  const [kind, setKind] = useState<'new' | 'existing'>('new');
  const [typed, setTyped] = useState(BLANK);
  const [division, setDivision] = useState(divisions.length);
  const field = (
    name: keyof typeof BLANK,
  ): { value: string; onChange: (event: { target: { value: string } }) => void } => ({
    value: typed[name],
    onChange: ({ target }) => setTyped({ ...typed, [name]: target.value }),
  });

  async function entry(): Promise<SeasonMishapInput> {
    if (kind === 'new') return { enterNewTeam: { name: typed.name, clubName: typed.clubName, division } };
    return { enterTeam: { ...(await invitedBy(typed.link)), division } };
  }

  return (
    <SeasonMishapAction
      seasonId={seasonId}
      label={`Enter a ${noun} late`}
      title={`Enter a ${noun} late`}
      action="Enter them"
      note={`They start on 0, and no round that has opened is paired again.${kind === 'new' ? ' Their invitation links will be on this page.' : ''}`}
      mishap={entry}
      onDone={() => setTyped(BLANK)}
    >
      <Segmented
        label="Who enters"
        hideLabel
        value={kind}
        options={[
          { value: 'new', label: `A new ${noun}` },
          { value: 'existing', label: 'One that exists' },
        ]}
        onChange={setKind}
      />
      {kind === 'new' ? (
        <>
          <Field label="Name" required maxLength={LONGEST_NAME} autoComplete="off" {...field('name')} />
          <Field
            label="Club"
            hint="Leave it empty for a club of the same name."
            maxLength={LONGEST_NAME}
            autoComplete="off"
            {...field('clubName')}
          />
        </>
      ) : (
        <Field
          label="The team’s link for an organiser"
          hint="Giving you the link is how its captain agrees to take part."
          required
          autoComplete="off"
          {...field('link')}
        />
      )}
      <DivisionSelect label="Into" divisions={divisions} value={division} onChange={setDivision} />
    </SeasonMishapAction>
  );
}
