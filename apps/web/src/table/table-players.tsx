import { useEffect, useId, useState, type ReactNode } from 'react';
import { TableCompanyDocument, type TablePlayerInput } from '../graphql/generated/graphql';
import { Failure, request } from '../graphql/request';
import { Button } from '../ui/button';
import { Checkbox, Field } from '../ui/field';
import { Icon } from '../ui/icon';

/** Who is at a friendly's table. Whoever makes the game has the first seat if they are `playing`. */
export interface Seating {
  readonly playing: boolean;
  readonly others: readonly string[];
}

type Known = readonly { readonly id: string; readonly name: string }[];

export function sizeOf({ playing, others }: Seating): number {
  return Number(playing) + others.length;
}

function findIn(known: Known, name: string): Known[number] | undefined {
  return known.find((player) => player.name.toLowerCase() === name.trim().toLowerCase());
}

/** A name that is already known is that player, so that a regular's games stay together. */
export async function playersOf({ playing, others }: Seating): Promise<TablePlayerInput[]> {
  const { viewer } = await request(TableCompanyDocument);
  if (!viewer) throw new Failure('This browser could not be signed in. Allow cookies, and try again.');
  const seated = others.map((name) => {
    const known = findIn(viewer.tableCompany, name);
    return known ? { id: known.id } : { name };
  });
  return playing ? [{ id: viewer.player.id }, ...seated] : seated;
}

interface Props {
  readonly value: Seating;
  readonly seats: { readonly fewest: number; readonly most: number };
  readonly onChange: (seating: Seating) => void;
}

export function TablePlayers({ value, seats, onChange }: Props): ReactNode {
  const { playing, others } = value;
  const [known, setKnown] = useState<Known>([]);
  const list = useId();
  const first = playing ? 2 : 1;

  useEffect(() => {
    // They are only suggestions, so the form does without them if they do not come.
    request(TableCompanyDocument).then(
      ({ viewer }) => setKnown(viewer?.tableCompany ?? []),
      () => undefined,
    );
  }, []);

  return (
    <fieldset className="grid min-w-0 gap-3">
      <legend className="mb-1.5 text-sm font-semibold">Who is playing, in order round the table</legend>
      <Checkbox
        label="I am playing, as player 1"
        checked={playing}
        onChange={() => onChange({ playing: !playing, others: playing ? ['', ...others] : others.slice(1) })}
      />
      {others.map((name, place) => (
        <div key={place} className="flex items-start gap-2">
          <Field
            label={`Player ${first + place}`}
            className="flex-1"
            hint={
              name.trim() &&
              (findIn(known, name)
                ? 'A club-mate, or someone you have played with.'
                : 'A new name. They need no account.')
            }
            required
            list={list}
            autoComplete="off"
            value={name}
            onChange={({ target }) => onChange({ playing, others: others.with(place, target.value) })}
          />
          {sizeOf(value) > seats.fewest && (
            <Button
              size="icon"
              variant="quiet"
              className="mt-6.5"
              aria-label={`Remove player ${first + place}`}
              onClick={() => onChange({ playing, others: others.toSpliced(place, 1) })}
            >
              <Icon name="cross" />
            </Button>
          )}
        </div>
      ))}
      <datalist id={list}>
        {known.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
      {sizeOf(value) < seats.most && (
        <Button
          size="small"
          className="justify-self-start"
          onClick={() => onChange({ playing, others: [...others, ''] })}
        >
          <Icon name="plus" /> Add a player
        </Button>
      )}
    </fieldset>
  );
}
