import type pg from 'pg';
import type { Prisma } from '../generated/client';

/** The tables of the projections, which a restore folds afresh. */
export const READ_MODELS: readonly Prisma.ModelName[] = [
  'Board',
  'Call',
  'CallingTeam',
  'Club',
  'Departure',
  'Deputy',
  'DivisionHonours',
  'Docket',
  'FeedEntry',
  'Fixture',
  'FriendlyFixture',
  'Game',
  'League',
  'MemberMove',
  'NamedPlayer',
  'OfficialAct',
  'Season',
  'SeasonChange',
  'SeasonPenalties',
  'Team',
];
const REVIEWS: readonly Prisma.ModelName[] = ['Accuracy', 'Review', 'ReviewBacklog'];
/** With no checkpoints, every projection and process starts from the first event, which recreates the pending jobs. */
const WORK_IN_HAND: readonly Prisma.ModelName[] = ['Attempt', 'Checkpoint', 'JobFailure'];

/** Every other table is backed up, so a new one is by default. */
export const LEFT_OUT: readonly string[] = [...READ_MODELS, ...REVIEWS, ...WORK_IN_HAND, '_migration'];

const TABLES = `
  SELECT relname::text AS name,
    ARRAY(SELECT attname::text FROM pg_attribute
      WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum) AS columns,
    ARRAY(SELECT format_type(atttypid, atttypmod) FROM pg_attribute
      WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum) AS types,
    ARRAY(SELECT p.relname::text FROM pg_constraint JOIN pg_class p ON p.oid = confrelid
      WHERE conrelid = c.oid AND p.oid <> c.oid) AS parents
  FROM pg_class c WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e')
  ORDER BY relname`;

export interface TableShape {
  readonly name: string;
  readonly columns: string[];
  readonly types: string[];
  /** The tables that its foreign keys point to. */
  readonly parents: string[];
}

/** The database's tables, but for an extension's. */
export async function readTables(client: pg.ClientBase): Promise<TableShape[]> {
  return (await client.query<TableShape>(TABLES)).rows;
}

/** Each comes after those that it points to. */
export function inLoadingOrder(tables: readonly TableShape[]): TableShape[] {
  const waiting = [...tables];
  const isFree = ({ parents }: TableShape): boolean => !waiting.some(({ name }) => parents.includes(name));
  const ordered: TableShape[] = [];
  while (waiting.length > 0) {
    const next = waiting.findIndex(isFree);
    if (next === -1)
      throw new Error('Foreign keys run in a circle, so no order of tables could be restored.');
    ordered.push(...waiting.splice(next, 1));
  }
  return ordered;
}
