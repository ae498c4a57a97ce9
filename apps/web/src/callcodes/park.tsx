import type { ReactNode } from 'react';

/** Each oak's place along the ground, and its size. */
const OAKS = [
  [28, 1.15],
  [92, 0.8],
  [168, 1],
  [432, 0.85],
  [490, 1.2],
  [572, 0.9],
] as const;

interface Props {
  readonly welcome: string;
  /** The ways to call. */
  readonly children: ReactNode;
}

/** The park at dusk, with the oaks and the bandstand that answers come from. */
export function Park({ welcome, children }: Props): ReactNode {
  return (
    <div className="night overflow-hidden rounded-3xl border bg-linear-to-b from-page to-[#43286e] text-center text-ink shadow-card">
      <div className="px-4 pt-8">
        <p className="eyebrow mb-1.5 text-gold">CallCodes</p>
        <h1 className="text-3xl sm:text-4xl">The park</h1>
        <p className="mx-auto mt-2 max-w-md text-balance text-muted">{welcome}</p>
        <div className="mt-5 flex flex-wrap items-center justify-center gap-3">{children}</div>
      </div>
      <svg
        aria-hidden
        viewBox="0 0 600 110"
        preserveAspectRatio="xMidYMax slice"
        className="mt-2 h-24 w-full fill-(--felt) sm:h-30"
      >
        <path d="M386 12a13 13 0 1 0 14 18 11 11 0 0 1-14-18z" className="fill-gold" />
        {OAKS.map(([x, size]) => (
          <g key={x} transform={`translate(${x} 100) scale(${size})`}>
            <path d="M-5 0l2-34h6l2 34z" />
            <circle cy="-52" r="21" />
            <circle cx="-19" cy="-37" r="15" />
            <circle cx="19" cy="-38" r="16" />
          </g>
        ))}
        <path d="M266 60h68v28h-68z" className="fill-gold/70" />
        <path d="M254 61q32-8 44-28v-8h4v8q12 20 44 28zM263 60h5v30h-5zM286 60h4v30h-4zM310 60h4v30h-4zM332 60h5v30h-5zM258 84h84v16h-84z" />
        <path d="M0 96q150-10 300-3t300 0v17H0z" />
      </svg>
    </div>
  );
}
