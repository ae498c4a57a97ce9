'use client';

import escapeHtml from 'escape-html';
import { useState, type ReactNode } from 'react';
import { EmbeddableDocument } from '../graphql/generated/graphql';
import { Failure, request } from '../graphql/request';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { CopyText } from '../ui/copy-link';
import { Dialog } from '../ui/dialog';
import { Problem } from '../ui/states';
import { UnreachableNote } from './unreachable-note';

const ROW_PIXELS = 31;
/** The title, which may wrap, and the link below the tables. */
const FRAME_PIXELS = 100;
const TALLEST = 900;

interface Props {
  readonly league: { readonly address: string; readonly name: string };
  readonly origin: string;
  readonly query: string;
  /** How many lines its tables have, with their headings. */
  readonly lines: number;
}

export function EmbedButton({ league: { address, name }, origin, query, lines }: Props): ReactNode {
  const { busy, problem, run } = useCommand();
  const [open, setOpen] = useState(false);
  const path = `/embed/${address}${query}`;
  const title = `${name} table`;
  const height = Math.min(TALLEST, FRAME_PIXELS + lines * ROW_PIXELS);
  const snippet = `<iframe src="${escapeHtml(origin + path)}" title="${escapeHtml(title)}" width="100%" height="${height}" style="border:0"></iframe>`;

  async function show(): Promise<void> {
    const { league } = await request(EmbeddableDocument, { address });
    if (league?.visibility === 'MEMBERS') {
      throw new Failure('This league is for members only, so its table cannot be shown on another site.');
    }
    setOpen(true);
  }

  return (
    <>
      <Button size="small" busy={busy} onClick={() => run(show)}>
        Embed
      </Button>
      <Problem className="w-full">{problem}</Problem>
      {open && (
        <Dialog title="Embed the table" onClose={() => setOpen(false)}>
          <div className="grid grid-cols-1 gap-4">
            <p className="text-muted">Paste this into your website’s HTML. The table updates by itself.</p>
            <CopyText label="HTML to paste" text={snippet} />
            <UnreachableNote origin={origin} what="It" />
            <iframe
              src={path}
              title={title}
              height={Math.min(height, 300)}
              className="w-full rounded-lg border"
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
