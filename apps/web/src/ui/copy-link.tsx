'use client';

import { useRef, useState, type ReactNode } from 'react';
import { Button } from './button';
import { Field } from './field';
import { Icon } from './icon';
import { useInBrowser } from './use-in-browser';

interface Props {
  readonly label: string;
  readonly hideLabel?: boolean;
  /** From the site's root, such as `/join/abc`. */
  readonly path: string;
}

export function CopyLink({ path, ...labelling }: Props): ReactNode {
  return <CopyText {...labelling} text={useInBrowser() ? location.origin + path : path} />;
}

export function CopyText({ label, hideLabel, text }: Omit<Props, 'path'> & { text: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  function copy(): void {
    input.current?.select();
    // A club's server is often plain HTTP on its own network, where browsers have no navigator.clipboard.
    if (document.execCommand('copy')) setCopied(text);
  }

  return (
    <div className="flex items-end gap-2">
      <Field
        ref={input}
        label={label}
        hideLabel={hideLabel}
        className="flex-1"
        readOnly
        value={text}
        onFocus={(event) => event.target.select()}
      />
      <Button onClick={copy} aria-live="polite">
        <Icon name={copied === text ? 'tick' : 'copy'} />
        {copied === text ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}
