'use client';

import { useState, type ReactNode } from 'react';
import { LONGEST_NAME } from '../../forms/name-form';
import type { SeasonMishapInput } from '../../graphql/generated/graphql';
import { DivisionSelect, type NamedDivisions } from '../../leagues/organise/division-select';
import { invitedBy } from '../../leagues/organise/invited-team';
import { useOwnTeams } from '../../leagues/organise/own-teams';
import { namesakeOf } from '../../leagues/organise/team-list';
import { Checkbox, Field } from '../../ui/field';
import { Segmented } from '../../ui/segmented';
import { SeasonMishapAction } from '../mishap-action';

interface Props {
  readonly seasonId: string;
  readonly divisions: NamedDivisions;
  readonly noun: 'team' | 'player';
}

const BLANK = { name: '', clubName: '', link: '' };

export function LateEntry({ seasonId, divisions, noun }: Props): ReactNode {
  const [kind, setKind] = useState<'name' | 'link'>('name');
  const [typed, setTyped] = useState(BLANK);
  const [division, setDivision] = useState(divisions.length);
  const own = useOwnTeams();
  const namesake = namesakeOf({ name: typed.name.trim(), clubName: typed.clubName.trim() }, own.teams);
  const reused = own.reuse ? namesake : undefined;
  const field = (
    name: keyof typeof BLANK,
  ): { value: string; onChange: (event: { target: { value: string } }) => void } => ({
    value: typed[name],
    onChange: ({ target }) => setTyped({ ...typed, [name]: target.value }),
  });

  async function entry(): Promise<SeasonMishapInput> {
    if (kind === 'link') return { enterTeam: { ...(await invitedBy(typed.link)), division } };
    return { enterNewTeam: { name: typed.name, clubName: typed.clubName, teamId: reused?.id, division } };
  }

  return (
    <SeasonMishapAction
      seasonId={seasonId}
      label={`Enter a ${noun} late`}
      title={`Enter a ${noun} late`}
      action="Enter them"
      note={`They start on 0, and no round that has opened is paired again. Later rounds may be drawn afresh, with new fixtures for any that are called off.${kind === 'name' && !reused ? ' Their invitation links will be on this page.' : ''}`}
      mishap={entry}
      onDone={() => setTyped(BLANK)}
    >
      <Segmented
        label="Who enters"
        hideLabel
        value={kind}
        options={[
          { value: 'name', label: 'By name' },
          { value: 'link', label: 'By their link' },
        ]}
        onChange={setKind}
      />
      {kind === 'name' ? (
        <>
          <Field label="Name" required maxLength={LONGEST_NAME} autoComplete="off" {...field('name')} />
          <Field
            label="Club"
            hint="Leave it empty for a club of the same name."
            maxLength={LONGEST_NAME}
            autoComplete="off"
            {...field('clubName')}
          />
          {namesake && (
            <Checkbox
              label={`Use the ${namesake.name} that I already run, in ${namesake.club.name}`}
              hint="They keep their players, captain and records. Untick this to make a new one of the same name."
              checked={own.reuse}
              onChange={({ target }) => own.setReuse(target.checked)}
            />
          )}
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
