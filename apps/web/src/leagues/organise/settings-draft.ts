import { houseRulesInput, type HouseRules } from '../../games/wxyzaerds/options/house-rules';
import type { SeasonSettingsFragment, SeasonSettingsInput } from '../../graphql/generated/graphql';

/** A season's settings, as the form holds them. */
export interface SettingsDraft extends Omit<SeasonSettingsFragment, 'options'> {
  readonly houseRules: HouseRules;
}

export function draftOf({ options, ...settings }: SeasonSettingsFragment): SettingsDraft {
  // The schema promises this shape, but can only call it JSON.
  return { ...settings, houseRules: options as HouseRules };
}

export function settingsInput({ houseRules, ...settings }: SettingsDraft): SeasonSettingsInput {
  return { ...settings, options: houseRulesInput(houseRules) };
}

/** The part that can still change after the season's first game. */
export function paceInput({ hands, clock, lineUpWindowSeconds }: SettingsDraft): SeasonSettingsInput {
  return { hands, clock, lineUpWindowSeconds };
}
