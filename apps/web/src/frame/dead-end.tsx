import { DIE_COLOURS } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Die } from '../ui/die';
import { Page } from '../ui/page';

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
        {DIE_COLOURS.slice(-word.length).map((colour, place) => (
          <Die key={colour} colour={colour} face={word.charAt(place)} />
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
