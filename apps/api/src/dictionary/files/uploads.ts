import { Injectable } from '@nestjs/common';
import type { Checked } from '@spellkeeper/decider';
import type { FileInput } from '../../imports/file-input';
import type { Actor } from '../../policy/actor';
import { forbids, type CommandName } from '../../policy/policy';
import { Threads, type Errand } from '../../threads/threads';
import { Dictionaries, NO_SUCH_DICTIONARY } from '../dictionaries';
import type { ListedWord } from '../rules/importing';
import type { CompiledBase } from './compile-base';

const ERRAND: Errand = { lane: 'request', limitMs: 120_000 };

/** Reads files off the event loop, and only for someone who may go on to use them. */
@Injectable()
export class Uploads {
  constructor(
    private readonly dictionaries: Dictionaries,
    private readonly threads: Threads,
  ) {}

  words(id: string, actor: Actor | null, file: FileInput): Promise<Checked<ListedWord[]>> {
    return this.ifAllowed('ImportWords', id, actor, () => this.threads.run('readWords', file, ERRAND));
  }

  base(id: string, actor: Actor | null, file: FileInput): Promise<Checked<CompiledBase>> {
    return this.ifAllowed('ChooseBaseDictionary', id, actor, () =>
      this.threads.run('compileBase', file, ERRAND),
    );
  }

  private async ifAllowed<Value>(
    command: CommandName,
    id: string,
    actor: Actor | null,
    read: () => Promise<Checked<Value>>,
  ): Promise<Checked<Value>> {
    const owner = await this.dictionaries.ownerOf(id, actor);
    if (!owner) return NO_SUCH_DICTIONARY;
    return forbids(command, actor, await this.dictionaries.rolesIn(owner, actor)) ?? read();
  }
}
