import { wxyzaerdsOptionsFrom, type WxyzaerdsOptionsInput } from '../../games/wxyzaerds/options-input';
import type { SettingsChanges } from '../commands/settings-changes';

/** GraphQL's `SeasonSettingsInput`. */
export interface SeasonSettingsInput extends Omit<SettingsChanges, 'game' | 'tieBreaks' | 'options'> {
  readonly options?: WxyzaerdsOptionsInput | null;
}

export function changesFrom({ options, ...changes }: SeasonSettingsInput): SettingsChanges {
  return { ...changes, options: options && wxyzaerdsOptionsFrom(options) };
}
