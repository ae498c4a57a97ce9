'use client';

import type { ReactNode } from 'react';
import ErrorPage from './error';
import './globals.css';

/** For a failure in the layout itself, as when the database is out of reach. */
export default function GlobalError(): ReactNode {
  return (
    <html lang="en-GB">
      <body>
        <title>Spellkeeper</title>
        <main>
          <ErrorPage />
        </main>
      </body>
    </html>
  );
}
