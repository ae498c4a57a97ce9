'use client';

import type { ReactNode } from 'react';
import { DeadEnd } from '../frame/dead-end';
import { Button } from '../ui/button';

export default function ErrorPage(): ReactNode {
  return (
    <DeadEnd
      word="OOPS"
      title="This page could not be shown"
      advice="Every move that was accepted is safe. Try again, and if it keeps happening, tell whoever runs this site."
    >
      <Button variant="primary" onClick={() => location.reload()}>
        Try again
      </Button>
    </DeadEnd>
  );
}
