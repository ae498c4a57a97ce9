import { z } from 'zod';

// A backup is JSON Lines in gzip: the heading, then each table's name and rows, then the SHA-256 of all those lines.

export const FORMAT = 'spellkeeper-backup';
export const FORMAT_VERSION = 1;

/** What every version of the format begins with. */
export const anyHeading = z.object({ format: z.literal(FORMAT), formatVersion: z.int() });

export const headingLine = anyHeading.extend({
  release: z.string(),
  takenAt: z.iso.datetime(),
  events: z.int(),
  /** The names of those that its tables had had, oldest first. */
  migrations: z.array(z.string()).min(1),
});
export const tableLine = z.strictObject({ table: z.string(), columns: z.array(z.string()) });
export const checksumLine = z.strictObject({ sha256: z.string() });

export type Heading = z.infer<typeof headingLine>;

/** Each value in PostgreSQL's own text for it, which every version reads. */
export type TextRow = readonly (string | null)[];

/** Some of one table's rows. */
export interface Page extends z.infer<typeof tableLine> {
  readonly rows: readonly TextRow[];
}
