import { isNear, nameKey, outlineOf, quoted, type Ask, type Outline, type Placed } from '@spellkeeper/sheets';

const MOST_OFFERED = 3;

interface Entry<Value> {
  readonly name: string;
  readonly outline: Outline;
  readonly value: Value;
}

/** Things of one kind by name, such as the teams of a season or the players of a team. */
export class NameBook<Value> {
  private readonly entries: Entry<Value>[] = [];
  private readonly byKey = new Map<string, Value[]>();

  constructor(
    /** Keeps this book's questions apart from those of any other. */
    private readonly scope: string,
    private readonly noun: 'team' | 'player' | 'club' | 'venue',
    private readonly ask: Ask,
  ) {}

  add(name: string, value: Value): void {
    this.entries.push({ name, outline: outlineOf(name), value });
    this.byKey.set(nameKey(name), [...this.exactly(name), value]);
  }

  /** All who have that name, whatever its letter case. */
  exactly(name: string): readonly Value[] {
    return this.byKey.get(nameKey(name)) ?? [];
  }

  /** What goes by that name, which is `value` if it is new. */
  findOrAdd(cell: Placed, value: Value): Value {
    const found = this.find(cell);
    if (found === null) this.add(cell.text, value);
    return found ?? value;
  }

  /** Null for someone new. A name that only nearly matches is asked about. */
  find({ text, place }: Placed): Value | null {
    const [exact] = this.exactly(text);
    if (exact !== undefined) return exact;
    const outline = outlineOf(text);
    const near = this.entries.filter((entry) => isNear(outline, entry.outline)).slice(0, MOST_OFFERED);
    if (near.length === 0) return null;
    const idOf = ({ name }: Entry<Value>): string => `same:${nameKey(name)}`;
    const answer = this.ask({
      id: `${this.scope}:${nameKey(text)}`,
      text: `${place}: is ${quoted(text)} the same ${this.noun} as ${near.map(({ name }) => quoted(name)).join(' or ')}?`,
      choices: [
        ...near.map((entry) => ({ id: idOf(entry), label: `Yes, it is ${entry.name}` })),
        { id: 'different', label: `No, ${text} is another ${this.noun}` },
      ],
    });
    const chosen = near.find((entry) => idOf(entry) === answer);
    if (chosen) this.byKey.set(nameKey(text), [chosen.value]);
    return chosen?.value ?? null;
  }
}
