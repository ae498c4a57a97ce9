import { Injectable } from '@nestjs/common';
import { Names } from '../../accounts/names';
import { Downloads, type Download, type DownloadRequest } from '../../downloads/downloads';
import { Dictionaries } from '../dictionaries';
import type { Contents } from '../rules/contents';
import { kindIn } from '../rules/words';
import { KIND_CELLS } from './read-words';

const HEADINGS = ['Word', 'Kind', 'Definition', 'Proposed by', 'Accepted by', 'Accepted on'];

/** Offers a Dictionary's own words as a sheet, and its Wizard Words as plain text, at any version. */
@Injectable()
export class DictionaryDownloads {
  constructor(
    downloads: Downloads,
    private readonly dictionaries: Dictionaries,
    private readonly names: Names,
  ) {
    downloads.offer('dictionary', (request) => this.find(request, (...found) => this.sheet(...found)));
    downloads.offer('wizard-words', (request) => this.find(request, wizardWords));
  }

  /** An id names a version after a hyphen. */
  private async find(
    { id: address, actor }: DownloadRequest,
    write: (contents: Contents, name: string) => Download | Promise<Download>,
  ): Promise<Download | null> {
    const [, id = '', version] = /^(\w+)(?:-(\d{1,9}))?$/.exec(address) ?? [];
    const node = await this.dictionaries.find(id, actor);
    const contents = node && this.dictionaries.versionOf(node, version ? Number(version) : null);
    return contents && write(contents, `${await this.names.load(id)} Dictionary version ${contents.version}`);
  }

  private async sheet(contents: Contents, name: string): Promise<Download> {
    const definitions = await this.dictionaries.definitionsIn(contents);
    const words = [...new Set([...contents.entries.keys(), ...definitions.keys()])].sort();
    const rows = words.map(async (word) => {
      const entry = contents.entries.get(word);
      const people = entry ? [entry.proposedBy, entry.acceptedBy] : [];
      return [
        word,
        KIND_CELLS[kindIn(contents, word) ?? 'wizard-word'],
        definitions.get(word) ?? null,
        ...(await Promise.all(people.map((player) => this.names.load(player)))),
        ...(entry ? [new Date(entry.acceptedAt).toISOString().slice(0, 10)] : [null, null, null]),
      ];
    });
    return { name, sheet: { name: 'Dictionary', headings: HEADINGS, rows: await Promise.all(rows) } };
  }
}

function wizardWords({ entries }: Contents, name: string): Download {
  const lines = [...entries.values()].flatMap(({ word, as }) => (as === 'wizard-word' ? `${word}\n` : []));
  return { name, text: lines.sort().join('') };
}
