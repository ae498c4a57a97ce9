'use client';

import { useState, type ComponentProps, type ReactNode } from 'react';
import { command } from '../graphql/command';
import {
  FixtureMishapEffectsDocument,
  RecordFixtureMishapDocument,
  RecordSeasonMishapDocument,
  SeasonMishapEffectsDocument,
  type FixtureMishapInput,
  type SeasonMishapInput,
} from '../graphql/generated/graphql';
import { request } from '../graphql/request';
import { PreviewedAction } from '../leagues/effects/previewed-action';
import { TextArea } from '../ui/field';

type Previewed = ComponentProps<typeof PreviewedAction>;

interface Props<Mishap> extends Omit<Previewed, 'preview' | 'perform'> {
  /** What the fields now say. It throws a `Failure` if they do not say enough. */
  readonly mishap: () => Mishap | Promise<Mishap>;
  /** For what is no mishap at all, such as a plain result. */
  readonly needsNoReason?: boolean;
  /** Empties the fields. */
  readonly onDone?: () => void;
}

interface Sending<Mishap> {
  readonly preview: (asked: { mishap: Mishap; reason: string }) => ReturnType<Previewed['preview']>;
  readonly perform: (asked: { mishap: Mishap; reason: string }) => Promise<unknown>;
}

export function FixtureMishapAction({
  fixtureId,
  ...props
}: Props<FixtureMishapInput> & { readonly fixtureId: string }): ReactNode {
  return (
    <MishapAction
      {...props}
      preview={(asked) => request(FixtureMishapEffectsDocument, { fixtureId, ...asked })}
      perform={(asked) => command(RecordFixtureMishapDocument, { fixtureId, ...asked })}
    />
  );
}

export function SeasonMishapAction({
  seasonId,
  ...props
}: Props<SeasonMishapInput> & { readonly seasonId: string }): ReactNode {
  return (
    <MishapAction
      {...props}
      preview={(asked) => request(SeasonMishapEffectsDocument, { seasonId, ...asked })}
      perform={(asked) => command(RecordSeasonMishapDocument, { seasonId, ...asked })}
    />
  );
}

/** Every mishap asks for a reason, and shows its effects before it is recorded. */
function MishapAction<Mishap>({
  mishap,
  needsNoReason,
  onDone,
  preview,
  perform,
  children,
  ...action
}: Props<Mishap> & Sending<Mishap>): ReactNode {
  const [reason, setReason] = useState('');

  async function record(): Promise<void> {
    await perform({ mishap: await mishap(), reason });
    setReason('');
    onDone?.();
  }

  return (
    <PreviewedAction
      size="small"
      {...action}
      preview={async () => preview({ mishap: await mishap(), reason })}
      perform={record}
    >
      {children}
      <TextArea
        label="Reason"
        hint={`${needsNoReason ? 'Optional. ' : ''}Anyone can read this.`}
        required={!needsNoReason}
        rows={2}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </PreviewedAction>
  );
}
