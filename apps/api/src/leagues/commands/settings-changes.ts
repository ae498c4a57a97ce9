import { leagueSettings, type Settings } from '@spellkeeper/competition';
import { valid, type Checked } from '@spellkeeper/decider';
import { checkTerms } from '../../games/game-maker';

/** A setting that is null or left out stays as it is. */
export type SettingsChanges = { readonly [Name in keyof Settings]?: Settings[Name] | null };

/** Has the game check its part of the settings, and fill in its options, so that every board of a season pins the same. */
export function withChanges(settings: Settings, changes: SettingsChanges): Checked<Settings> {
  const given = Object.entries(changes).filter(([, value]) => value != null);
  const changed: Settings = { ...settings, ...Object.fromEntries(given) };
  const { game, options, hands, clock } = changed;
  const terms = checkTerms({ rules: game, options: { ...options, hands }, clock });
  if (!terms.ok) return terms;
  const { hands: _, ...pinned }: Settings['options'] = Object(terms.value.options);
  return valid({ ...changed, options: pinned });
}

export function defaultSettings(): Settings {
  const settings = withChanges(leagueSettings('wxyzaerds'), {});
  if (!settings.ok) throw new Error(settings.refusal.message);
  return settings.value;
}
