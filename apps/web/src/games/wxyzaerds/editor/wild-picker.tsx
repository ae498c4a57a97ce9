import { ALPHABET } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';

interface Props {
  readonly onPick: (letter: string) => void;
  readonly onClose: () => void;
}

export function WildPicker({ onPick, onClose }: Props): ReactNode {
  return (
    <Dialog title="Which letter is the wild?" onClose={onClose}>
      <div
        className="grid grid-cols-6 gap-1.5 sm:grid-cols-7"
        onKeyDown={(event) => {
          if (!/^[a-z]$/i.test(event.key) || event.ctrlKey || event.metaKey) return;
          event.preventDefault();
          onPick(event.key.toUpperCase());
        }}
      >
        {[...ALPHABET].map((letter) => (
          <Button
            key={letter}
            size="icon"
            className="w-full font-display text-xl"
            onClick={() => onPick(letter)}
          >
            {letter}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
