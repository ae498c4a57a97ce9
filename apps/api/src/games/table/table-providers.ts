import { TableCodes } from './table-codes';
import { TableCommandHandler } from './table-command';
import { TableRoles } from './table-roles';
import { TableSeats } from './table-seats';
import {
  FixtureCodeResolver,
  GameAtTableResolver,
  GameTableResolver,
  TableCompanyResolver,
  TableViewerResolver,
} from './table.resolver';
import { TypedMarkResolver, TypedRatedGameResolver } from './typed-marks.resolver';

export const TABLE_PROVIDERS = [
  FixtureCodeResolver,
  GameAtTableResolver,
  GameTableResolver,
  TableCodes,
  TableCommandHandler,
  TableCompanyResolver,
  TableRoles,
  TableSeats,
  TableViewerResolver,
  TypedMarkResolver,
  TypedRatedGameResolver,
];
