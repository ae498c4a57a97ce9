import { useSearchParams } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { endOf, type Outline } from './outline';

/** Safari refuses to change the address more than a few times a second. */
const ADDRESS_DELAY_MS = 300;

/** The replay's step, from 1 to `last`, kept in the address as `?step=`. `?part=` opens at the end of a hand or round. */
export function useStep(last: number, outline: Outline): [number, (step: number) => void] {
  const asked = useSearchParams();
  const addressed = Math.trunc(Number(asked.get('step'))) || (endOf(outline, asked.get('part')) ?? 1);
  const [chosen, setChosen] = useState(addressed);
  const step = Math.max(1, Math.min(last, chosen));

  const writtenAt = useRef(-Infinity);

  useEffect(() => {
    if (step === addressed) return;
    function write(): void {
      writtenAt.current = performance.now();
      history.replaceState(null, '', `?step=${step}`);
    }
    // As soon as it may, since a change of address calls off any link that has been followed meanwhile.
    const timer = setTimeout(write, Math.max(0, writtenAt.current + ADDRESS_DELAY_MS - performance.now()));
    return () => clearTimeout(timer);
  }, [addressed, step]);

  return [step, setChosen];
}
