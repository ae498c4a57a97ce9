import { useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';

/** Safari refuses to change the address more than a few times a second. */
const ADDRESS_DELAY_MS = 300;

/** The replay's step, from 1 to `last`, kept in the address as `?step=`. */
export function useStep(last: number): [number, (step: number) => void] {
  const addressed = Math.trunc(Number(useSearchParams().get('step'))) || 1;
  const [chosen, setChosen] = useState(addressed);
  const step = Math.max(1, Math.min(last, chosen));

  useEffect(() => {
    if (step === addressed) return;
    const timer = setTimeout(() => history.replaceState(null, '', `?step=${step}`), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [addressed, step]);

  return [step, setChosen];
}
