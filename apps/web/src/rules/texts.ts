/* eslint-disable @nx/enforce-module-boundaries -- docs/ belongs to no project, and holds the one text of the rules. */
import calendar from '../../../../docs/calendar.md';
import clubNight from '../../../../docs/club-night.md';
import dictionary from '../../../../docs/dictionary.md';
import disputes from '../../../../docs/disputes.md';
import history from '../../../../docs/history.md';
import importing from '../../../../docs/importing.md';
import leagues from '../../../../docs/leagues.md';
import mishaps from '../../../../docs/mishaps.md';
import playing from '../../../../docs/playing.md';
import standings from '../../../../docs/standings.md';
import tables from '../../../../docs/tables.md';
import verifying from '../../../../docs/verifying.md';
import wordplay from '../../../../docs/wordplay.md';
import wxyzaerds from '../../../../docs/wxyzaerds.md';

/** The pages of the manual that the site shows, each at `/rules/<name>`. */
export const RULEBOOKS = [
  { name: 'wxyzaerds', label: 'Wxyzaerds', text: wxyzaerds },
  { name: 'wordplay', label: 'Wordplay', text: wordplay },
  { name: 'playing', label: 'Playing', text: playing },
  { name: 'club-night', label: 'Club night', text: clubNight },
  { name: 'dictionary', label: 'Dictionary', text: dictionary },
  { name: 'leagues', label: 'Leagues', text: leagues },
  { name: 'importing', label: 'Importing', text: importing },
  { name: 'tables', label: 'Tables', text: tables },
  { name: 'calendar', label: 'Calendar', text: calendar },
  { name: 'mishaps', label: 'Mishaps', text: mishaps },
  { name: 'disputes', label: 'Disputes', text: disputes },
  { name: 'standings', label: 'Standings', text: standings },
  { name: 'history', label: 'History', text: history },
  { name: 'verifying', label: 'Verifying', text: verifying },
];
