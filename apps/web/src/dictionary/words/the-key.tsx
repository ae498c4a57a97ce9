import { KEY } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Card } from '../../ui/card';
import { colourName, Die } from '../../ui/die';

export function TheKey(): ReactNode {
  return (
    <Card title="The Key">
      <p className="mb-3 text-muted">
        WXYZAERDS counts four times in these colours, and three times in any others. Spelling it also sorts
        one whole set out of eighteen mixed dice.
      </p>
      <ol className="grid grid-cols-5 gap-x-1 gap-y-3 [--die:2.5rem] sm:grid-cols-9">
        {Object.entries(KEY).map(([letter, colour]) => (
          <li
            key={letter}
            className="grid content-start justify-items-center gap-1 text-center text-xs text-muted"
          >
            <Die colour={colour} face={letter} />
            <span aria-hidden>{colourName(colour)}</span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
