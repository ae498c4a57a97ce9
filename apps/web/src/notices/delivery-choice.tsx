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
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 py-2.5 first:pt-0 last:pb-0">
      <span aria-hidden className="min-w-0 flex-1 basis-36 leading-snug font-medium">
        {label}
      </span>
      <Segmented<NoticeDelivery>
        label={label}
        hideLabel
        className={canGetEmail ? 'max-sm:w-full' : 'w-28'}
        value={chosen}
        options={options}
        onChange={choose}
      />
      <Problem className="w-full">{problem}</Problem>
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
