import { at } from '@spellkeeper/decider';
import { WILD } from '@spellkeeper/wxyzaerds';
import type { CSSProperties, ReactNode } from 'react';
import { Die } from '../../../ui/die';
import { Segmented } from '../../../ui/segmented';
import { ordinal } from '../../../ui/wording';
import { APART, type Joint, type NamedTile } from './arrange';
import { wordsIn, type HandDraft } from './hand-draft';

interface Props {
  readonly draft: HandDraft;
  readonly tiles: readonly NamedTile[];
  readonly joints: readonly Joint[];
  change(part: Partial<HandDraft>): void;
}

/** The typed words as dice, to hold against the table. A tap marks the wild. */
export function DraftLayout({ draft, tiles, joints, change }: Props): ReactNode {
  if (tiles.length === 0) return null;
  const { wilds, crossings } = draft;
  const words = wordsIn(draft.text);
  const columns = Math.max(...tiles.map(({ column }) => column + 1));
  return (
    <div className="@container grid grid-cols-1 gap-2">
      {joints.map(({ word, crossings: ways, chosen }) => (
        <Segmented
          key={word}
          label={`Where ${at(words, word)} lies`}
          hideLabel
          value={chosen}
          options={[
            ...ways.map(({ name, other, otherPlace, place }) => ({
              value: name,
              label: (
                <span>
                  <Marked word={other} place={otherPlace} /> × <Marked word={at(words, word)} place={place} />
                </span>
              ),
            })),
            { value: APART, label: `${at(words, word)} apart` },
          ]}
          onChange={(way) => change({ crossings: { ...crossings, [word]: way } })}
        />
      ))}
      <div
        role="group"
        aria-label="The layout"
        className="grid auto-cols-(--die) justify-center gap-0.5 [--die:min(100cqw/var(--columns)-2px,2.25rem)]"
        style={{ '--columns': columns } as CSSProperties}
      >
        {tiles.map(({ name, row, column, letter, wild }) => (
          <button
            key={name}
            type="button"
            aria-label={`${letter} is the wild`}
            aria-pressed={wild}
            className="grid rounded-md"
            style={{ gridRow: row + 1, gridColumn: column + 1 }}
            onClick={() =>
              change({
                wilds: wilds.includes(name) ? wilds.filter((other) => other !== name) : [...wilds, name],
              })
            }
          >
            <Die colour={wild ? 'yellow' : null} face={wild ? WILD : letter} letter={letter} />
          </button>
        ))}
      </div>
      <p className="text-center text-xs text-muted">Was one of them the wild? Tap it.</p>
    </div>
  );
}

function Marked({ word, place }: { readonly word: string; readonly place: number }): ReactNode {
  return (
    <>
      <span aria-hidden>
        {word.slice(0, place)}
        <u className="text-base font-black decoration-2 underline-offset-2">{word[place]}</u>
        {word.slice(place + 1)}
      </span>
      <span className="sr-only">
        the {ordinal(place + 1)} letter of {word}
      </span>
    </>
  );
}
