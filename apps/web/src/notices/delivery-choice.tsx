'use client';

import { useRef, useState, type ReactNode } from 'react';
import { QuickAction } from '../forms/quick-action';
import { command } from '../graphql/command';
import {
  ChooseNoticeDeliveryDocument,
  StopEmailDocument,
  type NoticeDelivery,
  type NoticeSettingFragment,
} from '../graphql/generated/graphql';
import { Segmented } from '../ui/segmented';
import { Problem } from '../ui/states';

const WITH_EMAIL = [
  { value: 'SITE_AND_EMAIL', label: 'Site and e-mail' },
  { value: 'SITE', label: 'Site only' },
  { value: 'OFF', label: 'Off' },
] as const;

interface Props {
  readonly setting: NoticeSettingFragment;
  readonly canGetEmail: boolean;
}

/** Saves as it is changed. */
export function DeliveryChoice({ setting: { kind, label, delivery }, canGetEmail }: Props): ReactNode {
  const [chosen, setChosen] = useState(delivery);
  const [problem, setProblem] = useState<string | null>(null);
  const saved = useRef(Promise.resolve(delivery));

  // Arrow keys change it faster than the server answers, so each change waits for the last.
  function choose(next: NoticeDelivery): void {
    setChosen(next);
    setProblem(null);
    saved.current = saved.current.then((before) =>
      command(ChooseNoticeDeliveryDocument, { kind, delivery: next }).then(
        () => next,
        (failure: Error) => {
          setChosen(before);
          setProblem(failure.message);
          return before;
        },
      ),
    );
  }

  const on: NoticeDelivery = delivery === 'SITE' ? 'SITE' : 'SITE_AND_EMAIL';
  const options = canGetEmail ? WITH_EMAIL : [{ value: on, label: 'On' }, WITH_EMAIL[2]];
  return (
    <div className="grid gap-2">
      <Segmented<NoticeDelivery> label={label} value={chosen} options={options} onChange={choose} />
      <Problem>{problem}</Problem>
    </div>
  );
}

export function StopEmail({ token }: { readonly token: string }): ReactNode {
  return (
    <QuickAction variant="primary" perform={() => command(StopEmailDocument, { token })}>
      Stop these e-mails
    </QuickAction>
  );
}
