import { accept, refuse, valid, type Checked, type Decision } from '@spellkeeper/decider';
import { STANDARD_DICE } from '@spellkeeper/wxyzaerds';
import { checkName } from '../../accounts/check-name';
import { wordplayKind } from '../../games/wordplay/wordplay-kind';
import { wxyzaerdsKind } from '../../games/wxyzaerds/wxyzaerds-kind';
import { setKey, type Contents, type SavedSet } from './contents';
import type { Signing } from './decide';
import type { DictionaryEvent } from './events';

const MOST_SETS = 50;

export type SetChange = Pick<SavedSet, 'kind' | 'name'> &
  ({ readonly type: 'SaveSet'; readonly contents: unknown } | { readonly type: 'RemoveSet' });

/** A set is good if a game would take it as an option, and is kept as that game would keep it. */
function checkSet(kind: SavedSet['kind'], name: string, given: unknown): Checked<unknown> {
  if (kind === 'dice' && name.toLowerCase() === STANDARD_DICE.name)
    return refuse('name-taken', 'That is the name of the usual dice. Choose another.');
  const contents: object = Object(given);
  const parsed = {
    dice: () =>
      wxyzaerdsKind.options.transform(({ diceSet }) => diceSet).safeParse({ diceSet: { ...contents, name } }),
    'letter-values': () =>
      wxyzaerdsKind.options
        .transform(({ letterValues }) => letterValues)
        .safeParse({ letterValues: contents }),
    tiles: () => wordplayKind.options.transform(({ tileSet }) => tileSet).safeParse({ tileSet: contents }),
  }[kind]();
  return parsed.success
    ? valid(parsed.data)
    : refuse('bad-set', parsed.error.issues[0]?.message ?? parsed.error.message);
}

/** Saving under a name that is taken replaces that set. */
export function decideSet(
  { sets }: Contents,
  change: SetChange,
  { by, at }: Signing,
): Decision<DictionaryEvent> {
  const name = checkName(change.name, 'set');
  if (!name.ok) return name;
  const set = { by, at, kind: change.kind, name: name.value };
  const exists = sets.has(setKey(set));
  if (change.type === 'RemoveSet')
    return exists ? accept({ type: 'SetRemoved', ...set }) : refuse('no-such-set', 'There is no such set.');
  if (!exists && sets.size >= MOST_SETS)
    return refuse('too-many-sets', `A club or league can save at most ${MOST_SETS} sets.`);
  const contents = checkSet(set.kind, set.name, change.contents);
  return contents.ok ? accept({ type: 'SetSaved', ...set, contents: contents.value }) : contents;
}
