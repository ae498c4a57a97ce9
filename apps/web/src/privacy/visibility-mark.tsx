import type { ReactNode } from 'react';
import type { Visibility } from '../graphql/generated/graphql';
import { Badge } from '../ui/badge';

export const VISIBILITY_LABELS: Record<Visibility, string> = {
  PUBLIC: 'Public',
  UNLISTED: 'Unlisted',
  MEMBERS: 'Members only',
};

export function VisibilityMark({
  of: { visibility },
}: {
  readonly of: { visibility: Visibility };
}): ReactNode {
  return visibility !== 'PUBLIC' && <Badge tone="accent">{VISIBILITY_LABELS[visibility]}</Badge>;
}
