'use client';

import { useState, type ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { Done } from '../forms/done';
import { Form, type Typed } from '../forms/form';
import { command } from '../graphql/command';
import { AnnounceDocument, WithdrawAnnouncementDocument } from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { TextArea } from '../ui/field';
import { Problem } from '../ui/states';

export function Announce({ seasonId }: { readonly seasonId: string }): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const [isMade, setMade] = useState(false);

  async function announce(typed: Typed, form: HTMLFormElement): Promise<void> {
    const made = await send(AnnounceDocument, { seasonId, text: typed('text') });
    setMade(made !== null);
    if (!made) return;
    form.reset();
    refresh();
  }

  return (
    <Card title="Make an announcement">
      <Form onSubmit={announce} className="grid max-w-2xl gap-3">
        <TextArea
          label="What everyone should know"
          hint="Every player in the season gets a notice, and whoever can see the season’s page can read it there."
          name="text"
          rows={3}
          required
        />
        <Problem>{problem}</Problem>
        <div className="flex flex-wrap items-center gap-3">
          <Button type="submit" busy={busy}>
            Announce
          </Button>
          <Done>{isMade && 'It is on the season’s page.'}</Done>
        </div>
      </Form>
    </Card>
  );
}

export function TakeDown(which: { readonly seasonId: string; readonly number: number }): ReactNode {
  return (
    <ConfirmedAction
      label="Take down"
      size="small"
      variant="quiet"
      question="Take this announcement down?"
      action="Take it down"
      danger
      perform={() => command(WithdrawAnnouncementDocument, which)}
    >
      It will no longer be shown on the site. E-mail that has gone cannot be called back.
    </ConfirmedAction>
  );
}
