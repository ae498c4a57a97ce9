import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';

/** The way in, from the pages of the club or league at `ownerPath`. */
export function DictionaryCard({ ownerPath }: { readonly ownerPath: string }): ReactNode {
  return (
    <Card title="Words, dice and tiles">
      <p className="mb-3 text-muted">
        Wizard Words of your own, invented ones too, another language to play in, and the dice and tiles that
        you really have.
      </p>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={`${ownerPath}/dictionary`}>The Dictionary</ButtonLink>
        <ButtonLink href={`${ownerPath}/dictionary/sets`}>Dice and tiles</ButtonLink>
      </div>
    </Card>
  );
}
