/* eslint-disable @nx/enforce-module-boundaries -- docs/ belongs to no project, and holds the one text of the rules. */
export { default as calendarRules } from '../../../../docs/calendar.md';
export { default as leagueRules } from '../../../../docs/leagues.md';
export { default as wordplayRules } from '../../../../docs/wordplay.md';
export { default as wxyzaerdsRules } from '../../../../docs/wxyzaerds.md';
