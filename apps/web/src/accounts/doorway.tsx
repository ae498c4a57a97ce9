import type { ReactNode } from 'react';
import { DiceWord } from '../rules/dice-word';
import { Page } from '../ui/page';

interface Props {
  /** A word is spelt out in dice. */
  readonly emblem: ReactNode;
  readonly title: string;
  readonly welcome: ReactNode;
  readonly children: ReactNode;
}

/** The frame of each page by which someone comes in: signing in, an invitation, the first administrator. */
export function Doorway({ emblem, title, welcome, children }: Props): ReactNode {
  return (
    <Page width="narrow">
      <div className="overflow-hidden rounded-3xl border bg-surface shadow-card">
        <div className="felt rounded-t-3xl px-5 py-7 text-center">
          <div className="mb-4 flex justify-center [--crest:4.5rem]" aria-hidden>
            {typeof emblem === 'string' ? <DiceWord word={emblem} /> : emblem}
          </div>
          <h1 className="text-3xl">{title}</h1>
          <p className="mt-2 text-balance text-muted">{welcome}</p>
        </div>
        <div className="grid gap-4 p-5">{children}</div>
      </div>
    </Page>
  );
}
