import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** The clear margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

interface Props {
  readonly url: string;
  readonly label: string;
  readonly className: string;
}

export function QrCode({ url, label, className }: Props): ReactNode {
  const { data, size } = encode(url, { ecc: 'M', border: QUIET_ZONE });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ 0: run, index: x }) => `M${x} ${y}h${run.length}v1H${x}z`,
    ),
  );
  return (
    <svg role="img" aria-label={label} data-url={url} viewBox={`0 0 ${size} ${size}`} className={className}>
      <path d={runs.join('')} />
    </svg>
  );
}
