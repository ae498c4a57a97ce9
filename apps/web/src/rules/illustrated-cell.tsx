import { COBRA, COBRA_FACES, STANDARD_DICE } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { readOut } from '../games/wordplay/describe';
import { CobraDie } from '../ui/cobra';
import { Die } from '../ui/die';
import { TileWord } from '../ui/tile';

/** A cell of the rules' tables. One that names a Cobra face, or lists a die's faces, shows them. */
export function IllustratedCell({ children }: { readonly children?: ReactNode }): ReactNode {
  const cobra = COBRA_FACES.find((face) => COBRA[face].name === children);
  const die = STANDARD_DICE.dice.find(({ faces }) => faces.join(' ') === children);
  if (cobra) {
    return (
      <td className="font-semibold whitespace-nowrap">
        <span aria-hidden className="mr-2 [--die:2.25rem]">
          <CobraDie face={cobra} />
        </span>
        {children}
      </td>
    );
  }
  if (die) {
    return (
      <td>
        <span className="flex gap-0.5">
          {die.faces.map((face) => (
            <Die key={face} colour={die.colour} face={face} />
          ))}
        </span>
      </td>
    );
  }
  return <td>{children}</td>;
}

/** A Wordplay board, written with `_` for each empty square. */
export function BoardCell({ shown }: { readonly shown: string }): ReactNode {
  return (
    <td>
      <span
        role="img"
        aria-label={readOut(shown)}
        className="flex gap-px [--tile:1rem] sm:gap-0.5 sm:[--tile:1.6rem]"
      >
        <TileWord text={shown} />
      </span>
    </td>
  );
}
