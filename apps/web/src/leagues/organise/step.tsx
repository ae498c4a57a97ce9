import { at } from '@spellkeeper/decider';
import type { ReactNode } from 'react';
import { Card } from '../../ui/card';
import { Die } from '../../ui/die';

const COLOURS = ['purple', 'orange', 'green', 'red'] as const;

interface Props {
  readonly number: 1 | 2 | 3 | 4;
  readonly title: string;
  readonly children: ReactNode;
}

/** A card numbered with a die. */
export function Step({ number, title, children }: Props): ReactNode {
  const heading = (
    <span className="flex items-center gap-3">
      <span aria-hidden className="flex -rotate-6 [--die:2rem]">
        <Die colour={at(COLOURS, number - 1)} face={String(number)} />
      </span>
      {title}
    </span>
  );
  return <Card title={heading}>{children}</Card>;
}
