import { clubPath, playerPath, teamPath } from '../frame/addresses';
import { Monogram } from '../players/monogram';
import { Crest } from '../teams/crest';
import type { Subject } from './ranking-table';

interface Named {
  readonly name: string;
  readonly address: string;
}

const PATHS = { Club: clubPath, Team: teamPath, Player: playerPath };

export function subjectOf(kind: keyof typeof PATHS, named: Named, titles?: number): Subject {
  const emblem = kind === 'Player' ? <Monogram of={named} /> : <Crest of={named} />;
  return { name: named.name, href: PATHS[kind](named), emblem, titles };
}
