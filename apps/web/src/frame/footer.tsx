import Link from 'next/link';
import type { ReactNode } from 'react';

export function Footer(): ReactNode {
  return (
    <footer className="border-t px-4 py-6 text-center text-sm text-muted">
      <p className="mx-auto max-w-2xl text-balance">
        Wxyzaerds is a game by Simon Edward Jepps, played with Graham Lipscomb’s Dicewords dice. Wordplay
        comes from a free board game whose rules name no author. Spellkeeper is free software under the MIT
        licence.
      </p>
      <Link prefetch={false} href="/verify" className="link mt-1 inline-block py-1">
        Verify a game’s record
      </Link>
      <Link prefetch={false} href="/print/wxyzaerds" className="link mt-1 ml-5 inline-block py-1">
        Print scoresheets
      </Link>
    </footer>
  );
}
