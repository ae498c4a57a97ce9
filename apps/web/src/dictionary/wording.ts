import { clubPath, leaguePath } from '../frame/addresses';
import type { DictionaryOwnerFragment, WordKind } from '../graphql/generated/graphql';

export const KIND_NAMES: Record<WordKind, string> = { WIZARD_WORD: 'Wizard Word', WORD: 'Ordinary word' };

export function ownerPath({ club, league }: DictionaryOwnerFragment): string {
  return club ? clubPath(club) : leaguePath({ address: league?.address ?? '' });
}

export function dictionaryPath(dictionary: DictionaryOwnerFragment): string {
  return `${ownerPath(dictionary)}/dictionary`;
}

/** A club and a league may share a name. */
export function ownerName({ name, club }: DictionaryOwnerFragment): string {
  return `${name} (${club ? 'club' : 'league'})`;
}

export function keeperOf({ club }: DictionaryOwnerFragment): string {
  return club ? 'the secretary' : 'the organiser';
}
