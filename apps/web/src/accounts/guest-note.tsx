import type { ReactNode } from 'react';
import { signInPath } from '../frame/addresses';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';

export function GuestNote({ next }: { readonly next: string }): ReactNode {
  return (
    <Card title="You are a guest">
      <p className="mb-3 text-muted">
        Only this browser knows your games. Sign up to keep them on any device, and to join a team.
      </p>
      <ButtonLink href={signInPath(next)}>Sign up and keep my games</ButtonLink>
    </Card>
  );
}
