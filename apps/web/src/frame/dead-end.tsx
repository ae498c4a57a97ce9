import type { ReactNode } from 'react';
import { Page } from '../ui/page';

// Every page loads this file, so it does without `Die`, which would bring the dice game's rules with it.
const COLOURS = ['purple', 'red', 'orange', 'yellow', 'light-blue'];

interface Props {
  /** Spelt out in dice. */
  readonly word: string;
  readonly title: string;
  readonly advice: string;
  /** The ways out. */
  readonly children: ReactNode;
}

export function DeadEnd({ word, title, advice, children }: Props): ReactNode {
  return (
    <Page width="narrow" className="items-center text-center">
      <div aria-hidden className="mt-8 flex gap-2 [--die:3.5rem] *:odd:-rotate-6 *:even:rotate-3">
        {[...word].map((letter, place) => (
          <span
            key={place}
            className="die"
            data-colour={COLOURS[place % COLOURS.length]}
            data-letter={letter}
          />
        ))}
      </div>
      <div>
        <h1 className="text-3xl">{title}</h1>
        <p className="mt-2 text-muted">{advice}</p>
      </div>
      <div className="flex flex-wrap justify-center gap-2">{children}</div>
    </Page>
  );
}
