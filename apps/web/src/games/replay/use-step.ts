import { useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { endOf, type Outline } from './outline';

/** Safari refuses to change the address more than a few times a second. */
const ADDRESS_DELAY_MS = 300;

/** The replay's step, from 1 to `last`, kept in the address as `?step=`. `?part=` opens at the end of a hand or round. */
export function useStep(last: number, outline: Outline): [number, (step: number) => void] {
  const asked = useSearchParams();
  const addressed = Math.trunc(Number(asked.get('step'))) || (endOf(outline, asked.get('part')) ?? 1);
  const [chosen, setChosen] = useState(addressed);
  const step = Math.max(1, Math.min(last, chosen));

  useEffect(() => {
    if (step === addressed) return;
    const timer = setTimeout(() => history.replaceState(null, '', `?step=${step}`), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [addressed, step]);

  return [step, setChosen];
}
