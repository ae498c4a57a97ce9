'use client';

import { useState, type ReactNode } from 'react';
import { command } from '../graphql/command';
import { MakeRulingDocument } from '../graphql/generated/graphql';
import { Confirm } from '../ui/dialog';
import { Problem } from '../ui/states';
import { disputePath } from './addresses';
import { RulingEffects } from './ruling-effects';
import type { Previewed, RulingPreview } from './use-ruling-preview';
import { WordsField } from './words';

interface Props {
  readonly preview: RulingPreview;
  /** Whether it will only be put to the others, to agree. */
  readonly proposes: boolean;
}

/** Shows what a ruling would change, asks for its reason, and makes it. */
export function RulingDialog({ preview, proposes }: Props): ReactNode {
  const { shown, busy, problem } = preview;
  const [reason, setReason] = useState('');
  if (!shown) return <Problem>{problem}</Problem>;

  async function make({ ruling, effects }: Previewed): Promise<void> {
    const dispute = await command(MakeRulingDocument, { ruling, reason, expecting: effects.digest });
    setReason('');
    if (ruling.disputeId) preview.refresh();
    else preview.go(disputePath(dispute));
  }

  return (
    <Confirm
      title="What this ruling would change"
      action={proposes ? 'Propose the ruling' : 'Make the ruling'}
      busy={busy}
      problem={problem}
      onConfirm={() => preview.confirm(make)}
      onClose={preview.close}
    >
      <RulingEffects effects={shown.effects} />
      <WordsField label="Your reason" value={reason} onChange={setReason} />
    </Confirm>
  );
}
