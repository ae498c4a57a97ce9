import { pairSwiss } from '@spellkeeper/competition';
import { offer } from '../child';
import type { Pairer } from '../peer-processes';

offer<Pairer>({ pair: async (request) => pairSwiss(request).pairs });
