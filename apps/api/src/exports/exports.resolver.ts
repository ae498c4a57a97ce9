import type { Type } from '@nestjs/common';
import { ResolveField, Resolver } from '@nestjs/graphql';
import type { PlaceKind } from '../privacy/privacy';
import { Exports, type ExportNode } from './exports';

const OWNERS = { Season: 'season', Fixture: 'fixture', Game: 'game', Club: 'club', Team: 'team' } as const;

function resolverOf(type: string, kind: PlaceKind): Type {
  @Resolver(type)
  class SpreadsheetsResolver {
    constructor(private readonly offered: Exports) {}

    @ResolveField()
    spreadsheets({ id }: { id: string }): ExportNode[] {
      return this.offered.of(kind, id);
    }
  }
  return SpreadsheetsResolver;
}

export const SPREADSHEET_RESOLVERS = Object.entries(OWNERS).map(([type, kind]) => resolverOf(type, kind));
