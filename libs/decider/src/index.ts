export { at } from './at';
export { changed } from './changed';
export { fold, type Decider } from './decider';
export {
  accept,
  refuse,
  valid,
  type Accepted,
  type Checked,
  type Decision,
  type Refusal,
  type Refused,
} from './decision';
export { harmless } from './harmless';
export { sum } from './sum';
export { counted, DAY_AND_TIME, listed } from './wording';
