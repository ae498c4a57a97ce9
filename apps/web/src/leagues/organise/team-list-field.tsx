'use client';

import type { ReactNode } from 'react';
import { Crest } from '../../teams/crest';
import { Checkbox, TextArea } from '../../ui/field';
import { count } from '../../ui/wording';
import type { OwnTeams } from './own-teams';
import { namesakeOf, readTeamList } from './team-list';

const EXAMPLE = [
  'For example:',
  'Ashdown Owls',
  'Mill Lane Mages',
  'Fenland Firsts, Fenland Club',
  'Fenland Seconds, Fenland Club',
].join('\n');

const PLAYERS_EXAMPLE = ['For example:', 'Ada Fenn', 'Bram Holt, Fenland Club'].join('\n');
/** A longer list is only counted. */
const MOST_SHOWN = 60;

interface Props {
  readonly individual: boolean;
  readonly label: string;
  readonly own: OwnTeams;
  readonly required?: boolean;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

/** A list of teams as text, which shows how it has been understood. */
export function TeamListField({ onChange, individual, own, ...area }: Props): ReactNode {
  const teams = readTeamList(area.value).map((team) => ({ ...team, namesake: namesakeOf(team, own.teams) }));
  const known = teams.filter(({ namesake }) => namesake).length;
  return (
    <div className="grid grid-cols-1 gap-3">
      <TextArea
        {...area}
        rows={5}
        maxLength={130_000}
        placeholder={individual ? PLAYERS_EXAMPLE : EXAMPLE}
        hint={`One ${individual ? 'name' : 'team'} a line. To give a club, add a comma and the club’s name, or paste two columns from a spreadsheet.`}
        onChange={({ target }) => onChange(target.value)}
      />
      <ul aria-label="As listed" className="flex flex-wrap gap-2 empty:hidden">
        {teams.slice(0, MOST_SHOWN).map((team, line) => (
          <li
            key={line}
            className="flex max-w-full animate-rise items-center gap-2 rounded-xl bg-sunken py-1.5 pr-3 pl-2 text-sm leading-tight"
          >
            <Crest of={team} className="[--crest:1.5rem]" />
            <span className="min-w-0 font-semibold">
              {team.name}
              <span className="block text-xs font-normal text-muted empty:hidden">
                {own.reuse && team.namesake ? `Yours already, in ${team.namesake.club.name}` : team.clubName}
              </span>
            </span>
          </li>
        ))}
        {teams.length > MOST_SHOWN && (
          <li className="self-center text-sm text-muted">And {teams.length - MOST_SHOWN} more.</li>
        )}
      </ul>
      {known > 0 && (
        <Checkbox
          label={`Use the ${count(known, individual ? 'entrant' : 'team')} that I already run`}
          hint="They keep their players, captains and records. Untick this to make new ones of the same names."
          checked={own.reuse}
          onChange={({ target }) => own.setReuse(target.checked)}
        />
      )}
    </div>
  );
}
