import { act, type Acts } from '../history/log/act';
import { describeChange } from './rules/describe';
import type { DictionaryEvent } from './rules/events';

/** What an organiser does to the league's Dictionary goes in its officials' log. */
export const DICTIONARY_ACTS: Acts<DictionaryEvent> = {
  ProposalDeclined: act('DeclineWord', describeChange),
  WordsAccepted: act(['AcceptWord', 'ImportWords'], describeChange),
  WordsDefined: act(['DefineWord', 'ImportWords'], describeChange),
  WordRemoved: act('RemoveWord', describeChange),
  BaseChosen: act('ChooseBaseDictionary', describeChange),
  SetSaved: act('SaveSet', describeChange),
  SetRemoved: act('RemoveSet', describeChange),
};
