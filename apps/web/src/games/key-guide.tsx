import type { ReactNode } from 'react';

/** For those who have a keyboard. */
export function KeyGuide({ keys }: { readonly keys: Readonly<Record<string, string>> }): ReactNode {
  return (
    <p className="hidden flex-wrap justify-center gap-x-4 gap-y-1 pt-1 text-xs text-muted sm:pointer-fine:flex">
      {Object.entries(keys).map(([key, effect]) => (
        <span key={key}>
          <kbd className="rounded border px-1 font-sans font-semibold">{key}</kbd> {effect}
        </span>
      ))}
    </p>
  );
}
