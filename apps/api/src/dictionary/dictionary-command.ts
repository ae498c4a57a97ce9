import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { accept, refuse, valid, type Checked, type Decision } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { checkName } from '../accounts/check-name';
import { WordListStore, type PackedList } from '../games/word-list-store';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import { Prose } from '../ledger/prose';
import type { Actor } from '../policy/actor';
import { Dictionaries, NO_SUCH_DICTIONARY } from './dictionaries';
import { readClaims } from './read-claims';
import { followClaims } from './rules/claims';
import { contentsOf, type Base, type Contents } from './rules/contents';
import { decideWord, type Signing, type WordChange } from './rules/decide';
import { dictionaryStream, type DictionaryEvent } from './rules/events';
import { carryOut, planImport, type ListedWord } from './rules/importing';
import { decideSet, type SetChange } from './rules/sets';

/** A list of one's own, another Dictionary's as it stands, or null for the bundled English. */
export type BaseSource =
  | { readonly name: string; readonly list: PackedList & { readonly size: number } }
  | { readonly from: string }
  | null;

export type DictionaryRequest =
  | WordChange
  | SetChange
  | { readonly type: 'ProposeClaims'; readonly game: string }
  | { readonly type: 'ImportWords'; readonly words: readonly ListedWord[] }
  | { readonly type: 'ChooseBaseDictionary'; readonly source: BaseSource };

export class DictionaryCommand extends LedgerCommand<DictionaryRequest> {}

@CommandHandler(DictionaryCommand)
export class DictionaryCommandHandler implements ICommandHandler<DictionaryCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly dictionaries: Dictionaries,
    private readonly wordLists: WordListStore,
    private readonly prose: Prose,
  ) {}

  async execute(command: DictionaryCommand): Promise<Outcome> {
    const { id, body, sending } = command;
    // A claim's Dictionary is the one that its game pinned, so it exists.
    const owner =
      body.type === 'ProposeClaims' ? undefined : await this.dictionaries.ownerOf(id, sending.actor);
    if (owner === null) return NO_SUCH_DICTIONARY;
    return this.gate.run(command, dictionaryStream, {
      roles: (_, actor) => (owner ? this.dictionaries.rolesIn(owner, actor) : []),
      decide: (history, actor, transaction) => this.decide(contentsOf(history), body, actor, transaction),
    });
  }

  private async decide(
    contents: Contents,
    request: DictionaryRequest,
    actor: Actor,
    transaction: Transaction,
  ): Promise<Decision<DictionaryEvent>> {
    const signed = { by: actor.id, at: transaction.now };
    const signing: Signing = { ...signed, keepProse: (text) => transaction.keepProse(text) };
    switch (request.type) {
      case 'ProposeClaims':
        return followClaims(contents, await readClaims(transaction, this.wordLists, request.game), signed.at);
      case 'ImportWords': {
        const plan = planImport(contents, request.words, await this.dictionaries.definitionsIn(contents));
        return plan.ok ? carryOut(plan.value, signing) : plan;
      }
      case 'ChooseBaseDictionary': {
        const base = await this.baseFrom(request.source, contents, actor, transaction);
        if (!base.ok) return base;
        const same = base.value?.hash === contents.base?.hash && base.value?.name === contents.base?.name;
        return same ? accept() : accept({ type: 'BaseChosen', ...signed, base: base.value });
      }
      case 'SaveSet':
      case 'RemoveSet':
        return decideSet(contents, request, signing);
      default:
        return decideWord(contents, request, signing);
    }
  }

  private async baseFrom(
    source: BaseSource,
    { base: present }: Contents,
    actor: Actor,
    transaction: Transaction,
  ): Promise<Checked<Base | null>> {
    if (!source) return valid(null);
    if ('from' in source) {
      if (!(await this.dictionaries.ownerOf(source.from, actor))) return NO_SUCH_DICTIONARY;
      const { base } = contentsOf(await transaction.read(dictionaryStream, source.from));
      return base ? valid(base) : refuse('no-base', 'That Dictionary has no base dictionary of its own.');
    }
    const name = checkName(source.name, 'base dictionary');
    if (!name.ok) return name;
    const { hash, size } = source.list;
    if (present?.hash === hash && (await this.prose.load(present.name)) === name.value) return valid(present);
    await this.wordLists.keep(source.list);
    return valid({ name: transaction.keepProse(name.value), hash, size });
  }
}
