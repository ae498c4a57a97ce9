import { Injectable } from '@nestjs/common';
import type { Sheet } from '@spellkeeper/sheets/writing';
import { Names } from '../accounts/names';
import { downloadPath, Downloads, type Download } from '../downloads/downloads';
import { placeOfFixture } from '../leagues/ids';
import type { Actor } from '../policy/actor';
import { Privacy, type PlaceKind } from '../privacy/privacy';
import { GameExports } from './game-exports';
import { RosterExports } from './roster-exports';
import { SeasonExports } from './season-exports';

type Writer = (id: string, actor: Actor | null) => Promise<Download | null>;

export interface ExportNode {
  readonly holds: string;
  readonly csv: string;
  readonly xlsx: string;
}

/** Every spreadsheet on offer, by what it is about and what it holds. None is written for someone who may not see that. */
@Injectable()
export class Exports {
  private readonly offered: { place: PlaceKind; holds: string }[] = [];

  constructor(
    private readonly downloads: Downloads,
    private readonly privacy: Privacy,
    names: Names,
    seasons: SeasonExports,
    rosters: RosterExports,
    games: GameExports,
  ) {
    const ofSeason = (id: string): Promise<string> => seasons.title(id);
    const ofFixture = async (id: string): Promise<string> => {
      const { season, number } = placeOfFixture(id);
      return `${await ofSeason(season)} fixture ${number}`;
    };
    const named = (id: string): Promise<string> => names.load(id);

    this.offer('season', 'table', (id) => titled(ofSeason(id), seasons.table(id)));
    this.offer('season', 'fixtures', (id) => titled(ofSeason(id), seasons.fixtureList(id)));
    this.offer('season', 'results', (id) => titled(ofSeason(id), seasons.results(id)));
    this.offer('season', 'rosters', (id, actor) => titled(ofSeason(id), rosters.ofSeason(id, actor)));
    this.offer('fixture', 'results', (id) => titled(ofFixture(id), seasons.resultsOfFixture(id)));
    this.offer('club', 'rosters', (id, actor) => titled(named(id), rosters.ofClub(id, actor)));
    this.offer('team', 'roster', (id, actor) => titled(named(id), rosters.ofTeam(id, actor)));
    this.offer('game', 'scoresheet', (id) => games.scoresheet(id));
  }

  of(kind: PlaceKind, id: string): ExportNode[] {
    return this.offered
      .filter(({ place }) => place === kind)
      .map(({ holds }) => {
        const path = downloadPath(`${kind}-${holds}`, id);
        return { holds, csv: `${path}.csv`, xlsx: `${path}.xlsx` };
      });
  }

  private offer(place: PlaceKind, holds: string, write: Writer): void {
    this.offered.push({ place, holds });
    this.downloads.offer(`${place}-${holds}`, async ({ id, actor }) =>
      (await this.privacy.sees(actor, place, id)) ? write(id, actor) : null,
    );
  }
}

async function titled(owner: Promise<string>, writing: Promise<Sheet>): Promise<Download> {
  const [name, sheet] = await Promise.all([owner, writing]);
  return { name: `${name} ${sheet.name}`, sheet };
}
