import { useState, type ReactNode } from 'react';
import { scorePath, signInPath } from '../frame/addresses';
import { NameField } from '../games/friendly/name-field';
import { introduce } from '../games/friendly/use-new-friendly';
import { command } from '../graphql/command';
import { TakeScoringDocument, type CompanyFragment } from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button, ButtonLink } from '../ui/button';
import { Field } from '../ui/field';
import { Problem } from '../ui/states';

interface Props {
  readonly id: string;
  readonly sheet: string;
  readonly company: CompanyFragment;
  readonly signedIn: boolean;
  /** From the address, as a printed sheet's QR code gives it. */
  readonly code: string | null;
}

export function TakeScoring({
  id,
  sheet,
  company: { table, viewer },
  signedIn,
  code: given,
}: Props): ReactNode {
  const { run, busy, problem } = useCommand();
  const [name, setName] = useState('');
  const [code, setCode] = useState(given ?? '');
  const scorer = table?.scorer?.name;

  async function take(): Promise<void> {
    await introduce(name);
    await command(TakeScoringDocument, { game: id, code });
    // Loaded afresh as the scorer. The code stays in the address, for taking the scoring back.
    location.replace(scorePath(sheet, code));
  }

  return (
    <form
      className="felt grid gap-4 rounded-2xl p-4"
      onSubmit={(event) => {
        event.preventDefault();
        void run(take);
      }}
    >
      <h2 className="text-2xl wrap-anywhere">{scorer ? `${scorer} is keeping score` : 'Who keeps score?'}</h2>
      <p className="text-muted">
        {scorer
          ? 'Take over if that phone cannot go on. You carry on from the last entry that it sent.'
          : 'One phone keeps score for the whole table.'}
      </p>
      {!signedIn && <NameField value={name} onChange={setName} />}
      {!viewer.mayTakeScoring && (
        <Field
          label="Table code"
          hint="It is on the printed scoresheet and on the scorer’s phone. A captain or the organiser has it too."
          required
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
      )}
      <Problem>{problem}</Problem>
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {scorer ? 'Take over the scoring' : 'Keep score on this phone'}
      </Button>
      {!signedIn && (
        <ButtonLink variant="quiet" href={signInPath(scorePath(sheet, given))}>
          Have an account? Sign in
        </ButtonLink>
      )}
    </form>
  );
}
