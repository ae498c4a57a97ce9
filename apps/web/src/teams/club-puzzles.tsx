'use client';

import { CATEGORIES, findCategory, LONGEST_CATEGORY, type Puzzle } from '@spellkeeper/wordplay';
import { useState, type ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { Done } from '../forms/done';
import { Form } from '../forms/form';
import { PRIVATE_TEXT } from '../games/wordplay/setting/private-text';
import { command } from '../graphql/command';
import {
  AddClubCategoryDocument,
  AddClubPuzzlesDocument,
  RemoveClubCategoryDocument,
  RemoveClubPuzzlesDocument,
} from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Field, Select, TextArea } from '../ui/field';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/states';
import { count, isolated } from '../ui/wording';

interface Props {
  readonly clubId: string;
  /** Those that the club has added. */
  readonly categories: readonly string[];
  readonly puzzles: readonly Puzzle[];
}

/** The secretary's list of Wordplay puzzles, one category at a time. */
export function ClubPuzzles({ clubId, categories, puzzles }: Props): ReactNode {
  const [chosen, setChosen] = useState('');
  const all = [...categories, ...CATEGORIES];
  const category = findCategory(chosen, all) ?? categories[0] ?? CATEGORIES[0];
  const answersIn = (name: string): string[] =>
    puzzles.flatMap((puzzle) => (puzzle.category === name ? puzzle.answer : []));
  const answers = answersIn(category);

  return (
    <div className="grid grid-cols-1 gap-4">
      <Select label="Category" value={category} onChange={({ target }) => setChosen(target.value)}>
        {all.map((name) => (
          <option key={name} value={name}>
            {isolated(name)} ({answersIn(name).length})
          </option>
        ))}
      </Select>
      <Answers key={category} {...{ clubId, category, answers }} />
      {categories.includes(category) && (
        <ConfirmedAction
          label="Remove this category"
          question={`Remove ${category}?`}
          action="Yes, remove it"
          danger
          variant="danger"
          size="small"
          className="justify-self-start"
          perform={() => command(RemoveClubCategoryDocument, { clubId, category })}
        >
          The club will lose it, and the {count(answers.length, 'puzzle')} in it. Games that have been created
          keep them.
        </ConfirmedAction>
      )}
      <NewCategory clubId={clubId} onAdded={setChosen} />
    </div>
  );
}

function Answers({
  clubId,
  category,
  answers,
}: {
  clubId: string;
  category: string;
  answers: string[];
}): ReactNode {
  const { send, busy, problem, refresh } = useCommand();
  const [done, setDone] = useState('');

  async function add(text: string, form: HTMLFormElement): Promise<void> {
    setDone('');
    if (!(await send(AddClubPuzzlesDocument, { clubId, category, text }))) return;
    form.reset();
    setDone('Added.');
    refresh();
  }

  async function remove(text: string): Promise<void> {
    setDone('');
    if (!(await send(RemoveClubPuzzlesDocument, { clubId, category, text }))) return;
    setDone(`${text} was removed.`);
    refresh();
  }

  return (
    <>
      {answers.length > 0 && (
        <ul
          aria-label="Puzzles"
          translate="no"
          className="flex max-h-72 flex-wrap gap-1.5 overflow-y-auto p-1"
        >
          {answers.map((answer) => (
            <li key={answer} className="flex items-center rounded-lg bg-sunken pl-2.5 text-sm font-semibold">
              {answer}
              <Button
                variant="quiet"
                size="small"
                aria-label={`Remove ${answer}`}
                busy={busy}
                onClick={() => remove(answer)}
              >
                <Icon name="cross" />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Form className="grid gap-2" onSubmit={(typed, form) => void add(typed('text'), form)}>
        <TextArea
          {...PRIVATE_TEXT}
          label="New puzzles"
          hint="One a line. Each must fit the board and one set of tiles."
          name="text"
          rows={3}
          required
        />
        <Problem>{problem}</Problem>
        <div className="flex items-center gap-3">
          <Button type="submit" className="shrink-0" busy={busy}>
            Add puzzles
          </Button>
          <Done>{done}</Done>
        </div>
      </Form>
    </>
  );
}

function NewCategory({
  clubId,
  onAdded,
}: {
  clubId: string;
  onAdded: (category: string) => void;
}): ReactNode {
  const { send, busy, problem, refresh } = useCommand();

  async function add(category: string, form: HTMLFormElement): Promise<void> {
    if (!(await send(AddClubCategoryDocument, { clubId, category }))) return;
    form.reset();
    onAdded(category);
    refresh();
  }

  return (
    <Form className="grid gap-2 border-t pt-4" onSubmit={(typed, form) => void add(typed('category'), form)}>
      <div className="flex items-end gap-2">
        <Field
          label="New category"
          name="category"
          required
          maxLength={LONGEST_CATEGORY}
          autoComplete="off"
          className="flex-1"
        />
        <Button type="submit" busy={busy}>
          Add category
        </Button>
      </div>
      <Problem>{problem}</Problem>
    </Form>
  );
}
