import { Global, Module } from '@nestjs/common';
import { ClaimProposals } from './claim-proposals';
import { Dictionaries } from './dictionaries';
import { DictionaryCommandHandler } from './dictionary-command';
import { DictionaryDownloads } from './files/dictionary-downloads';
import { Uploads } from './files/uploads';
import { DictionaryResolver } from './resolvers/dictionary.resolver';
import { DictionaryMutationsResolver } from './resolvers/mutations.resolver';
import {
  ClubDictionaryResolver,
  GameDictionaryResolver,
  LeagueDictionaryResolver,
  ViewerDictionariesResolver,
} from './resolvers/owners.resolver';
import {
  BaseDictionaryResolver,
  DictionaryChangeResolver,
  DictionaryWordResolver,
  WordProposalResolver,
} from './resolvers/parts.resolver';
import { DictionaryWordsResolver } from './resolvers/words.resolver';

@Global()
@Module({
  providers: [
    BaseDictionaryResolver,
    ClaimProposals,
    Dictionaries,
    DictionaryChangeResolver,
    DictionaryCommandHandler,
    DictionaryDownloads,
    DictionaryMutationsResolver,
    ClubDictionaryResolver,
    GameDictionaryResolver,
    LeagueDictionaryResolver,
    ViewerDictionariesResolver,
    DictionaryResolver,
    DictionaryWordResolver,
    DictionaryWordsResolver,
    Uploads,
    WordProposalResolver,
  ],
  exports: [Dictionaries],
})
export class DictionaryModule {}
