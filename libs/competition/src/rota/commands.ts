import type { BodyOf } from '../events';
import type { Commands } from '../season/commands';
import { cancelAway, noteAway, type Away } from './away';
import { agreeSwap, dropSwap, proposeSwap, swapDuties, type Swap } from './swaps';

export type RotaCommand =
  | ({ readonly type: 'NoteAway' } & Away)
  | ({ readonly type: 'CancelAway' } & BodyOf<'AwayCancelled'>)
  | ({ readonly type: 'ProposeSwap' } & Swap)
  | ({ readonly type: 'AgreeSwap' } & Swap)
  | ({ readonly type: 'DropSwap' } & Swap)
  | ({ readonly type: 'SwapDuties' } & Swap);

export const rotaCommands: Commands<RotaCommand> = {
  NoteAway: noteAway,
  CancelAway: cancelAway,
  ProposeSwap: proposeSwap,
  AgreeSwap: agreeSwap,
  DropSwap: dropSwap,
  SwapDuties: swapDuties,
};
