import type { BodyOf } from '@spellkeeper/competition';
import { at, counted, listed, refuse, type Refused } from '@spellkeeper/decider';
import type { Ask, Contents, Question } from '@spellkeeper/sheets';

export type Counts = BodyOf<'FileImported'>;

export interface GivenAnswer {
  readonly question: string;
  readonly choice: string;
}

const SECTIONS = {
  settings: 'Settings',
  newTeams: 'New teams',
  teams: 'Teams that change',
  fixtures: 'Fixtures',
  dates: 'New dates',
  results: 'Results',
};

interface Line {
  readonly title: string;
  readonly detail: string | null;
}

interface Section {
  readonly title: string;
  readonly count: number;
  readonly lines: readonly Line[];
}

const MOST_LINES = 200;
const MOST_NOTES = 30;
const MOST_QUESTIONS = 200;

/** Such as "12 teams and 48 players". */
export function describeCounts({ teams, players, fixtures, dates, results }: Counts): string {
  const parts = Object.entries({
    team: teams,
    player: players,
    fixture: fixtures,
    date: dates,
    result: results,
  });
  return listed(parts.flatMap(([noun, number]) => (number > 0 ? counted(number, noun) : []))) || 'nothing';
}

/** What one attempt at an import asked, noticed and changed. */
export class Report {
  readonly counts = { teams: 0, players: 0, fixtures: 0, dates: 0, results: 0 };
  /** What the file holds, whether or not it is new. */
  readonly found = { ...this.counts };
  private readonly asked = new Map<string, Question & { answer: string | null }>();
  private readonly noted = new Set<string>();
  private readonly changes = new Map<keyof typeof SECTIONS, Line[]>();
  private readonly answers: ReadonlyMap<string, string>;

  constructor(answers: readonly GivenAnswer[]) {
    this.answers = new Map(answers.map(({ question, choice }) => [question, choice]));
  }

  begin({ rosters, fixtures, notes }: Contents): void {
    this.found.players = rosters.reduce((sum, { players }) => sum + players.length, 0);
    this.found.results = fixtures.filter(({ totals, boards }) => totals || boards.length > 0).length;
    for (const note of notes) this.note(note);
  }

  readonly ask: Ask = (question) => {
    const answer = question.choices.find(({ id }) => id === this.answers.get(question.id))?.id ?? null;
    if (!this.asked.has(question.id)) this.asked.set(question.id, { ...question, answer });
    return answer ?? at(question.choices, 0).id;
  };

  note(sentence: string): void {
    this.noted.add(sentence);
  }

  add(section: keyof typeof SECTIONS, title: string, detail: string | null = null): void {
    const lines = this.changes.get(section) ?? [];
    lines.push({ title, detail });
    this.changes.set(section, lines);
  }

  get changesNothing(): boolean {
    return this.changes.size === 0;
  }

  /** Of very many, the rest are asked as these are answered. */
  get questions(): (Question & { answer: string | null })[] {
    let unanswered = 0;
    return [...this.asked.values()].filter(({ answer }) => answer !== null || ++unanswered <= MOST_QUESTIONS);
  }

  /** Null once every question has its answer. */
  get unanswered(): Refused | null {
    const open = this.questions.find(({ answer }) => answer === null);
    return open ? refuse('question-unanswered', `A question needs its answer first. ${open.text}`) : null;
  }

  get notes(): string[] {
    const more = this.noted.size - MOST_NOTES;
    return [
      ...[...this.noted].slice(0, MOST_NOTES),
      ...(more > 0 ? [`And ${counted(more, 'more note')} like these.`] : []),
    ];
  }

  get sections(): Section[] {
    const changes = new Map<string, Line[]>(this.changes);
    return Object.entries(SECTIONS).flatMap(([key, title]) => {
      const lines = changes.get(key);
      return lines ? { title, count: lines.length, lines: lines.slice(0, MOST_LINES) } : [];
    });
  }
}
