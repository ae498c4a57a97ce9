import { useRouter } from 'next/navigation';
import { useRef, useState, useTransition } from 'react';
import { command, type Accepted, type CommandResult } from './command';
import type { Document } from './document';
import { Failure } from './request';

export interface Commander {
  /** From the first step until the page that `go` or `refresh` asked for has come. */
  readonly busy: boolean;
  /** The sentence of the last refusal or failure, for `<Problem>`. */
  readonly problem: string | null;
  /** Sends one command. Null if it was refused, failed, or came while another was under way. */
  send<Result extends CommandResult, Variables>(
    document: Document<Result, Variables>,
    variables: Omit<NoInfer<Variables>, 'commandId'>,
  ): Promise<Accepted<Result> | null>;
  /** The same for several steps, such as `ensureGuest` and then `command`. The first failure stops them. */
  run<Value>(steps: () => Promise<Value>): Promise<Value | null>;
  go(href: string): void;
  /** Renders the page on the server again. */
  refresh(): void;
  dismiss(): void;
}

export function useCommand(): Commander {
  const router = useRouter();
  const underWay = useRef(false);
  const [sending, setSending] = useState(false);
  const [navigating, navigate] = useTransition();
  const [problem, setProblem] = useState<string | null>(null);

  async function run<Value>(steps: () => Promise<Value>): Promise<Value | null> {
    if (underWay.current || navigating) return null;
    underWay.current = true;
    setSending(true);
    setProblem(null);
    try {
      return await steps();
    } catch (error) {
      if (!(error instanceof Failure)) reportError(error);
      setProblem(error instanceof Failure ? error.message : 'Something went wrong. Reload, and try again.');
      return null;
    } finally {
      underWay.current = false;
      setSending(false);
    }
  }

  return {
    busy: sending || navigating,
    problem,
    run,
    send: (document, variables) => run(() => command(document, variables)),
    go: (href) => navigate(() => router.push(href)),
    refresh: () => navigate(() => router.refresh()),
    dismiss: () => setProblem(null),
  };
}
