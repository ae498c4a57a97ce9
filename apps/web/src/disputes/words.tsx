'use client';

import { useState, type ComponentProps, type ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { TextArea } from '../ui/field';

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (words: string) => void;
}

export function WordsField({ label, value, onChange }: FieldProps): ReactNode {
  return (
    <TextArea
      label={label}
      hint="Anyone can read this."
      className="mt-3 text-ink"
      rows={3}
      maxLength={2000}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

interface ActionProps extends Omit<ComponentProps<typeof ConfirmedAction>, 'perform'> {
  /** The label of the field. */
  readonly asks: string;
  readonly perform: (words: string) => Promise<unknown>;
}

/** An action that needs a reason or an answer. What was typed outlasts closing the dialog. */
export function ActionWithWords({ asks, perform, children, ...action }: ActionProps): ReactNode {
  const [words, setWords] = useState('');
  return (
    <ConfirmedAction {...action} perform={() => perform(words).then(() => setWords(''))}>
      {children}
      <WordsField label={asks} value={words} onChange={setWords} />
    </ConfirmedAction>
  );
}
