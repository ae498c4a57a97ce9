import type { ReactNode } from 'react';
import type { SetKind } from '../../graphql/generated/graphql';
import { Card } from '../../ui/card';
import type { ViewProps } from '../dictionary-page';
import { keeperOf } from '../wording';
import { SetShelf } from './set-shelf';
import { setsOf } from './saved-sets';

const SHELVES: readonly { kind: SetKind; title: string; about: string }[] = [
  {
    kind: 'DICE',
    title: 'Dice sets',
    about: 'For Wxyzaerds. The usual faces are a reconstruction, so the dice in your box may differ.',
  },
  {
    kind: 'LETTER_VALUES',
    title: 'Letter values',
    about: 'For Wxyzaerds, in place of the values on the dice.',
  },
  { kind: 'TILES', title: 'Tile sets', about: 'For Wordplay: how many tiles there are of each letter.' },
];

export function SetsView({ dictionary }: ViewProps): ReactNode {
  const { id, sets, viewerCanEdit } = dictionary;
  return (
    <>
      <p className="text-muted">
        What {viewerCanEdit ? 'you save' : `${keeperOf(dictionary)} saves`} here is offered to members for a
        new friendly, online or at a table, and in a season’s settings. A game or season keeps the copy that
        it was given.
      </p>
      {SHELVES.map(({ kind, title, about }) => (
        <Card key={kind} title={title}>
          <p className="text-sm text-muted">{about}</p>
          <SetShelf kind={kind} sets={setsOf(sets, kind)} editIn={viewerCanEdit ? id : null} />
        </Card>
      ))}
    </>
  );
}
