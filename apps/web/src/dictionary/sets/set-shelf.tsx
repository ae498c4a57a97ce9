'use client';

import { ENGLISH_TILES } from '@spellkeeper/wordplay';
import { STANDARD_DICE, STANDARD_VALUES } from '@spellkeeper/wxyzaerds';
import { useState, type ReactNode } from 'react';
import { ConfirmedAction } from '../../forms/confirmed-action';
import { command } from '../../graphql/command';
import { RemoveSetDocument, type SetKind } from '../../graphql/generated/graphql';
import { Button } from '../../ui/button';
import { DicePicture, TilesPicture, ValuesPicture } from './pictures';
import type { SetOf } from './saved-sets';
import { SetEditor } from './set-editor';

const NEW: { readonly [Kind in SetKind]: { readonly label: string; readonly set: SetOf<Kind> } } = {
  DICE: { label: 'New dice set', set: { kind: 'DICE', name: '', contents: STANDARD_DICE } },
  LETTER_VALUES: {
    label: 'New letter values',
    set: { kind: 'LETTER_VALUES', name: '', contents: STANDARD_VALUES },
  },
  TILES: { label: 'New tile set', set: { kind: 'TILES', name: '', contents: ENGLISH_TILES } },
};

function Picture({ set }: { readonly set: SetOf<SetKind> }): ReactNode {
  if (set.kind === 'DICE') return <DicePicture set={set.contents} />;
  return set.kind === 'TILES' ? (
    <TilesPicture tiles={set.contents} />
  ) : (
    <ValuesPicture values={set.contents} />
  );
}

function OnTheCloth({ set }: { readonly set: SetOf<SetKind> }): ReactNode {
  return (
    <div className="felt rounded-2xl p-3 sm:p-4">
      <Picture set={set} />
    </div>
  );
}

interface Props {
  readonly kind: SetKind;
  readonly sets: readonly SetOf<SetKind>[];
  /** The Dictionary's id, if the viewer may change its sets. */
  readonly editIn: string | null;
}

/** The saved sets of one kind. */
export function SetShelf({ kind, sets, editIn }: Props): ReactNode {
  const [editing, setEditing] = useState<SetOf<SetKind> | null>(null);
  if (editIn && editing) {
    const taken = sets.map(({ name }) => name).filter((name) => name !== editing.name);
    return <SetEditor dictionaryId={editIn} start={editing} taken={taken} onClose={() => setEditing(null)} />;
  }
  return (
    <div className="mt-3 grid grid-cols-1 gap-4">
      {sets.length === 0 && (
        <div>
          <p className="mb-2">None has been saved, so games have the usual ones.</p>
          <OnTheCloth set={NEW[kind].set} />
        </div>
      )}
      {sets.map((set) => (
        <div key={set.name}>
          <div className="mb-2 flex flex-wrap items-center gap-2">
            <h3 className="min-w-0 flex-1 text-lg">{set.name}</h3>
            {editIn && (
              <>
                <Button size="small" aria-label={`Edit ${set.name}`} onClick={() => setEditing(set)}>
                  Edit
                </Button>
                <ConfirmedAction
                  danger
                  size="small"
                  label={
                    <>
                      Remove<span className="sr-only"> {set.name}</span>
                    </>
                  }
                  question={`Remove ${set.name}?`}
                  action="Remove it"
                  perform={() => command(RemoveSetDocument, { dictionaryId: editIn, kind, name: set.name })}
                >
                  It will no longer be offered. Games and seasons that have it keep it.
                </ConfirmedAction>
              </>
            )}
          </div>
          <OnTheCloth set={set} />
        </div>
      ))}
      {editIn && (
        <Button className="justify-self-start" onClick={() => setEditing(NEW[kind].set)}>
          {NEW[kind].label}
        </Button>
      )}
    </div>
  );
}
