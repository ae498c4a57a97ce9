import type { ComponentProps, ReactNode } from 'react';
import { PageHeading } from '../ui/page';
import { Crest } from './crest';

export function CrestedHeading({
  name,
  Emblem = Crest,
  ...heading
}: { readonly name: string; readonly Emblem?: typeof Crest } & Omit<
  ComponentProps<typeof PageHeading>,
  'title'
>): ReactNode {
  return (
    <div className="flex items-center gap-3 sm:gap-4 max-sm:[&_h1]:text-2xl max-sm:[&_h1]:leading-tight">
      <Emblem of={{ name }} className="[--crest:2.75rem] sm:[--crest:4.5rem]" />
      <div className="min-w-0 flex-1">
        <PageHeading title={name} {...heading} />
      </div>
    </div>
  );
}
