import { useState, type ReactNode } from 'react';
import { PuzzleSuggestionsDocument } from '../../../graphql/generated/graphql';
import { request } from '../../../graphql/request';
import { useCommand } from '../../../graphql/use-command';
import { Button } from '../../../ui/button';
import { Icon } from '../../../ui/icon';
import { Problem } from '../../../ui/states';

interface Props {
  readonly game: string;
  readonly category: string;
  readonly onPick: (answer: string) => void;
  /** Another way out, beside the button. */
  readonly children: ReactNode;
}

export function Suggestions({ game, category, onPick, children }: Props): ReactNode {
  const { run, busy, problem } = useCommand();
  const [ideas, setIdeas] = useState<readonly { answer: string }[] | null>(null);

  async function ask(): Promise<void> {
    setIdeas((await request(PuzzleSuggestionsDocument, { game, category })).puzzleSuggestions);
  }

  return (
    <div className="grid justify-items-center gap-1.5">
      <div className="flex flex-wrap justify-center gap-x-2">
        <Button variant="quiet" size="small" onClick={() => run(ask)} aria-busy={busy}>
          <Icon name="shuffle" /> {ideas?.length ? 'Suggest others' : 'Suggest some'}
        </Button>
        {children}
      </div>
      <Problem>{problem}</Problem>
      <div
        role="group"
        aria-label="Suggestions"
        aria-live="polite"
        className="flex flex-wrap justify-center gap-1.5"
      >
        {ideas?.map(({ answer }) => (
          <Button key={answer} size="small" className="animate-rise" onClick={() => onPick(answer)}>
            {answer}
          </Button>
        ))}
        {ideas?.length === 0 && (
          <p className="text-center text-sm text-muted">
            The house has none in {category}, so this one is up to you.
          </p>
        )}
      </div>
    </div>
  );
}
