import type { ReactNode } from 'react';

interface Props {
  readonly heading: ReactNode;
  readonly seats: ReactNode;
  readonly table: ReactNode;
  readonly beside: ReactNode;
}

/** One column on a phone, with the seats above the table. On a wide screen they move beside it. */
export function GameLayout({ heading, seats, table, beside }: Props): ReactNode {
  return (
    <div className="mx-auto max-w-2xl px-2 pt-2 pb-8 sm:px-4 lg:max-w-6xl lg:pt-4">
      <div className="px-1 lg:mb-3">{heading}</div>
      <div className="grid grid-cols-1 gap-x-5 gap-y-2 lg:grid-cols-[minmax(0,1fr)_24rem] lg:grid-rows-[auto_1fr] lg:gap-y-4">
        <div className="lg:col-start-2">{seats}</div>
        <div className="grid grid-cols-1 content-start gap-3 lg:col-start-1 lg:row-span-2 lg:row-start-1">
          {table}
        </div>
        <div className="grid grid-cols-1 content-start gap-4 max-lg:mt-2">{beside}</div>
      </div>
    </div>
  );
}
