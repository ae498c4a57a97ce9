import { useState } from 'react';
import {
  PreviewRulingDocument,
  type RulingEffectsFragment,
  type RulingInput,
} from '../graphql/generated/graphql';
import { Failure, request } from '../graphql/request';
import { useCommand, type Commander } from '../graphql/use-command';

export interface Previewed {
  readonly ruling: RulingInput;
  readonly effects: RulingEffectsFragment;
}

export interface RulingPreview extends Pick<Commander, 'busy' | 'problem' | 'go' | 'refresh'> {
  readonly shown: Previewed | null;
  show(ruling: RulingInput): void;
  /** If that is refused, the preview is made afresh: the refusal may be that its effects have changed. */
  confirm(send: (shown: Previewed) => Promise<void>): void;
  close(): void;
}

async function preview(ruling: RulingInput): Promise<Previewed> {
  const { previewRuling: answer } = await request(PreviewRulingDocument, { ruling });
  if (answer.__typename === 'Refusal') throw new Failure(answer.message);
  return { ruling, effects: answer };
}

export function useRulingPreview(): RulingPreview {
  const { run, dismiss, busy, problem, go, refresh } = useCommand();
  const [shown, setShown] = useState<Previewed | null>(null);

  async function confirm(send: (shown: Previewed) => Promise<void>): Promise<void> {
    if (!shown) return;
    try {
      await send(shown);
      setShown(null);
    } catch (refusal) {
      setShown(await preview(shown.ruling));
      throw refusal;
    }
  }

  return {
    busy,
    problem,
    go,
    refresh,
    shown,
    show: (ruling) => void run(async () => setShown(await preview(ruling))),
    confirm: (send) => void run(() => confirm(send)),
    close() {
      setShown(null);
      dismiss();
    },
  };
}
