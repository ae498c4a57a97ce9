import type { ReactNode } from 'react';
import { gamePath } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { DictionaryWordFragment, WordKind } from '../../graphql/generated/graphql';
import { Badge } from '../../ui/badge';
import { LocalTime } from '../../ui/local-time';
import { KIND_NAMES } from '../wording';
import { EditWord } from './edit-word';

interface Defined {
  readonly word: string;
  readonly as: WordKind;
  readonly definition?: string | null;
}

/** A word as a dictionary prints it. */
export function Headword({ word, as, definition }: Defined): ReactNode {
  return (
    <>
      <p>
        <span className="font-display text-lg font-semibold">{word}</span>{' '}
        <Badge tone={as === 'WORD' ? 'plain' : 'gold'}>{KIND_NAMES[as]}</Badge>
      </p>
      {definition && <p dir="auto">{definition}</p>}
    </>
  );
}

export function Origin({
  by,
  game,
}: {
  readonly by: string;
  readonly game?: { id: string } | null;
}): ReactNode {
  if (!game) return `Proposed by ${by}`;
  return (
    <>
      Claimed by {by} in{' '}
      <LazyLink className="link" href={gamePath(game)}>
        a game
      </LazyLink>
    </>
  );
}

interface Props {
  readonly entry: DictionaryWordFragment;
  /** The Dictionary's id, if the viewer may change the word. */
  readonly editIn: string | null;
}

export function WordRow({ entry, editIn }: Props): ReactNode {
  const { proposedBy, acceptedBy, acceptedAt, claimedIn } = entry;
  return (
    <li className="flex items-start gap-3 py-2.5">
      <div className="min-w-0 flex-1">
        <Headword {...entry} />
        <p className="text-sm text-muted">
          {proposedBy && acceptedBy && acceptedAt ? (
            <>
              {claimedIn || proposedBy.id !== acceptedBy.id ? (
                <>
                  <Origin by={proposedBy.name} game={claimedIn} />, accepted
                </>
              ) : (
                'Added'
              )}{' '}
              by {acceptedBy.name}, <LocalTime at={acceptedAt} show="date" />
            </>
          ) : (
            'On the starter list'
          )}
        </p>
      </div>
      {editIn && <EditWord dictionaryId={editIn} entry={entry} />}
    </li>
  );
}
