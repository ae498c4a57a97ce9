import type { ReactNode } from 'react';

/** Long hashes and keys, each under its label. One with no value is left out. */
export function Hashes({
  of,
}: {
  readonly of: Readonly<Record<string, string | null | undefined>>;
}): ReactNode {
  return (
    <dl className="mt-3 grid gap-3">
      {Object.entries(of).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt className="eyebrow mb-1">{label}</dt>
              <dd translate="no" className="font-mono text-xs break-all">
                {value}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
