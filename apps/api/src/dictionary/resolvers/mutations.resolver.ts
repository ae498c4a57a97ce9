import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { WordKind } from '@spellkeeper/wxyzaerds';
import { answer, refusalAnswer, type Answer } from '../../graphql/answer';
import { Sent } from '../../graphql/context';
import type { FileInput } from '../../imports/file-input';
import type { Sending } from '../../ledger/ledger-command';
import type { Actor } from '../../policy/actor';
import { Dictionaries, NO_SUCH_DICTIONARY, type DictionaryNode } from '../dictionaries';
import { DictionaryCommand, type DictionaryRequest } from '../dictionary-command';
import type { CompiledBase } from '../files/compile-base';
import { Uploads } from '../files/uploads';
import { contentsOf, type SavedSet } from '../rules/contents';
import { planImport, type ImportPlan } from '../rules/importing';

type Changed = Promise<Answer<DictionaryNode>>;
type Of<Arguments> = Arguments & { readonly dictionaryId: string };
type WordArguments = Of<{ word: string; as: WordKind; definition?: string | null }>;
type SetArguments = Of<Pick<SavedSet, 'kind' | 'name' | 'contents'>>;

/** Changes to a Dictionary, and the previews of those that come in a file. */
@Resolver('Dictionary')
export class DictionaryMutationsResolver {
  constructor(
    private readonly bus: CommandBus,
    private readonly dictionaries: Dictionaries,
    private readonly uploads: Uploads,
  ) {}

  @Mutation()
  proposeWord(@Sent() sending: Sending, @Args() args: WordArguments): Changed {
    return this.change(sending, { type: 'ProposeWord', ...args });
  }

  @Mutation()
  acceptWord(@Sent() sending: Sending, @Args() args: WordArguments): Changed {
    return this.change(sending, { type: 'AcceptWord', ...args });
  }

  @Mutation()
  declineWord(@Sent() sending: Sending, @Args() args: WordArguments): Changed {
    return this.change(sending, { type: 'DeclineWord', ...args });
  }

  @Mutation()
  defineWord(@Sent() sending: Sending, @Args() args: WordArguments): Changed {
    return this.change(sending, { type: 'DefineWord', ...args });
  }

  @Mutation()
  removeWord(@Sent() sending: Sending, @Args() args: WordArguments): Changed {
    return this.change(sending, { type: 'RemoveWord', ...args });
  }

  @Mutation()
  saveSet(@Sent() sending: Sending, @Args() args: SetArguments): Changed {
    return this.change(sending, { type: 'SaveSet', ...args });
  }

  @Mutation()
  removeSet(@Sent() sending: Sending, @Args() args: SetArguments): Changed {
    return this.change(sending, { type: 'RemoveSet', ...args });
  }

  @ResolveField()
  async importPreview(
    @Parent() { id, history }: DictionaryNode,
    @Args('file') file: FileInput,
    @Context('actor') actor: Actor | null,
  ): Promise<Answer<ImportPlan>> {
    const words = await this.uploads.words(id, actor, file);
    const contents = contentsOf(history);
    const plan = words.ok
      ? planImport(contents, words.value, await this.dictionaries.definitionsIn(contents))
      : words;
    return plan.ok ? { __typename: 'WordImport', ...plan.value } : refusalAnswer(plan.refusal);
  }

  @Mutation()
  async importWords(
    @Sent() sending: Sending,
    @Args() { dictionaryId, file }: Of<{ file: FileInput }>,
  ): Changed {
    const words = await this.uploads.words(dictionaryId, sending.actor, file);
    if (!words.ok) return refusalAnswer(words.refusal);
    return this.change(sending, { type: 'ImportWords', dictionaryId, words: words.value });
  }

  @ResolveField()
  async basePreview(
    @Parent() { id }: DictionaryNode,
    @Args('file') file: FileInput,
    @Context('actor') actor: Actor | null,
  ): Promise<Answer<CompiledBase>> {
    const base = await this.uploads.base(id, actor, file);
    return base.ok ? { __typename: 'BaseImport', ...base.value } : refusalAnswer(base.refusal);
  }

  @Mutation()
  async importBaseDictionary(
    @Sent() sending: Sending,
    @Args() { dictionaryId, name, file }: Of<{ name: string; file: FileInput }>,
  ): Changed {
    const list = await this.uploads.base(dictionaryId, sending.actor, file);
    if (!list.ok) return refusalAnswer(list.refusal);
    return this.change(sending, {
      type: 'ChooseBaseDictionary',
      dictionaryId,
      source: { name, list: list.value },
    });
  }

  @Mutation()
  chooseBaseDictionary(
    @Sent() sending: Sending,
    @Args() { dictionaryId, from }: Of<{ from?: string | null }>,
  ): Changed {
    return this.change(sending, {
      type: 'ChooseBaseDictionary',
      dictionaryId,
      source: from == null ? null : { from },
    });
  }

  private async change(sending: Sending, request: Of<DictionaryRequest>): Changed {
    const outcome = await this.bus.execute(new DictionaryCommand(sending, request.dictionaryId, request));
    const node = await this.dictionaries.find(request.dictionaryId, sending.actor);
    return node ? answer(outcome, 'Dictionary', () => node) : refusalAnswer(NO_SUCH_DICTIONARY.refusal);
  }
}
