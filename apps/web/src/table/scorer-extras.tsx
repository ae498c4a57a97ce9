import { useState, type ReactNode } from 'react';
import { scorePath } from '../frame/addresses';
import { Button } from '../ui/button';
import { CopyLink } from '../ui/copy-link';
import { Dialog } from '../ui/dialog';
import { Disclosure } from '../ui/disclosure';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/states';
import type { Sheet } from './use-sheet';

export function OtherPhone({ sheet, code }: { readonly sheet: string; readonly code: string }): ReactNode {
  return (
    <Disclosure title="In case this phone dies" summary={`Table code ${code}`}>
      <p className="mb-3 text-sm text-muted">
        Send this link to someone at the table now. With it, any phone can take over the scoring, and needs no
        account.
      </p>
      <CopyLink label="Link for another phone" path={scorePath(sheet, code)} />
    </Disclosure>
  );
}

export function Resignation({
  names,
  enter,
}: Pick<Sheet, 'enter'> & { readonly names: readonly string[] }): ReactNode {
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  function resign(seat: number): void {
    const refusal = enter({ type: 'Resign', seat });
    setProblem(refusal && `${names[seat]} has no more to play in this game.`);
    setAsking(refusal !== null);
  }

  return (
    <>
      <Button size="small" variant="danger" onClick={() => setAsking(true)}>
        <Icon name="flag" /> Someone resigns
      </Button>
      {asking && (
        <Dialog title="Who resigns?" onClose={() => setAsking(false)}>
          <div className="grid gap-2">
            <p className="text-muted">Their side is placed last.</p>
            <Problem>{problem}</Problem>
            {names.map((name, seat) => (
              <Button key={seat} onClick={() => resign(seat)}>
                {name}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
