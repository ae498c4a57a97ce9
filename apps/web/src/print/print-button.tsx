'use client';

import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';

export function PrintButton(): ReactNode {
  return (
    <Button variant="primary" onClick={() => print()}>
      <Icon name="print" />
      Print
    </Button>
  );
}
