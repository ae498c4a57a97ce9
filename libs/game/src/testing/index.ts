export { hosted } from './hosted';
export { playWithRulings } from './random-rulings';
