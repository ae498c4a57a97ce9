'use client';

import { useState, type ReactNode } from 'react';
import { Form } from '../../forms/form';
import type { EffectsAnswerFragment, SeasonEffectsFragment } from '../../graphql/generated/graphql';
import { Failure } from '../../graphql/request';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import type { ButtonLook } from '../../ui/button-style';
import { Confirm, Dialog } from '../../ui/dialog';
import { Loading, Problem } from '../../ui/states';
import { SeasonEffects } from './season-effects';

interface Props extends ButtonLook {
  /** On the button that opens it. */
  readonly label: ReactNode;
  readonly title: string;
  /** On the button that goes ahead. */
  readonly action: string;
  /** Said above the effects. */
  readonly note?: ReactNode;
  readonly onOpen?: () => Promise<unknown> | undefined;
  readonly preview: () => Promise<{ readonly effects: EffectsAnswerFragment }>;
  readonly perform: () => Promise<unknown>;
  /** Fields to fill in first. With none, the effects are shown at once. */
  readonly children?: ReactNode;
}

/** A button that asks what it must, shows what would follow for the season, and goes ahead once that is confirmed. */
export function PreviewedAction({
  label,
  title,
  action,
  note,
  onOpen,
  preview,
  perform,
  children,
  ...look
}: Props): ReactNode {
  const { busy, problem, run, refresh, dismiss } = useCommand();
  const [isOpen, setOpen] = useState(false);
  const [effects, setEffects] = useState<SeasonEffectsFragment | null>(null);

  async function rehearse(): Promise<void> {
    const { effects: answer } = await preview();
    if (answer.__typename === 'Refusal') throw new Failure(answer.message);
    setEffects(answer);
  }

  function open(): void {
    setOpen(true);
    void run(async () => (children ? onOpen?.() : rehearse()));
  }

  function goBack(to: 'fields' | 'page'): void {
    setEffects(null);
    setOpen(to === 'fields');
    dismiss();
  }

  async function goAhead(): Promise<void> {
    await perform();
    goBack('page');
    refresh();
  }

  return (
    <>
      <Button {...look} busy={busy} onClick={open}>
        {label}
      </Button>
      {isOpen && effects && (
        <Confirm
          title={title}
          action={action}
          busy={busy}
          problem={problem}
          onConfirm={() => run(goAhead)}
          onClose={() => goBack(children ? 'fields' : 'page')}
        >
          {note && <p className="mb-3">{note}</p>}
          <SeasonEffects effects={effects} />
        </Confirm>
      )}
      {isOpen && !effects && (
        <Dialog title={title} onClose={() => goBack('page')}>
          <Form className="grid grid-cols-1 gap-4" onSubmit={() => run(rehearse)}>
            {children ?? (busy && <Loading>Working out what would change…</Loading>)}
            <Problem>{problem}</Problem>
            {children && (
              <Button type="submit" variant="primary" busy={busy} className="justify-self-end">
                See what changes
              </Button>
            )}
          </Form>
        </Dialog>
      )}
    </>
  );
}
