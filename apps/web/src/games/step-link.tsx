import Link from 'next/link';
import { createContext, use, type ComponentProps, type ReactNode } from 'react';
import { replayAddress } from './naming';

/** Inside a replay, moves it to a step without loading the page again. */
export const GoToStep = createContext<((step: number) => void) | null>(null);

interface Props extends Omit<ComponentProps<typeof Link>, 'href'> {
  readonly game: string;
  readonly step: number;
}

/** A link to one step of a game's replay. */
export function StepLink({ game, step, ...link }: Props): ReactNode {
  const goToStep = use(GoToStep);
  return (
    <Link
      href={replayAddress(game, step)}
      prefetch={false}
      onNavigate={(navigation) => {
        if (!goToStep) return;
        navigation.preventDefault();
        goToStep(step);
      }}
      {...link}
    />
  );
}
