import type { ReactNode } from 'react';
import type { ImportReportFragment } from '../graphql/generated/graphql';
import { Disclosure } from '../ui/disclosure';
import { Notes } from '../ui/notes';

type Section = ImportReportFragment['sections'][number];

/** Any more are folded away, so that the button is not far down a phone. */
const MOST_UNFOLDED = 12;

/** How a file was read, and all that importing it would change. */
export function ImportChanges({
  report: { notes, sections },
}: {
  readonly report: ImportReportFragment;
}): ReactNode {
  return (
    <>
      <Notes label="Notes" icon="flag" notes={notes} />
      {sections.map((section) => (
        <Changes key={section.title} section={section} />
      ))}
    </>
  );
}

function Changes({ section: { title, count, lines } }: { readonly section: Section }): ReactNode {
  const unfolded = lines.length > MOST_UNFOLDED ? MOST_UNFOLDED / 2 : lines.length;
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-2">
      <h3 className="text-lg">{title}</h3>
      <Lines lines={lines.slice(0, unfolded)} />
      {count > unfolded && (
        <Disclosure title={`And ${count - unfolded} more`}>
          <Lines lines={lines.slice(unfolded)} />
          {count > lines.length && (
            <p className="mt-2 text-sm text-muted">The last {count - lines.length} are not listed.</p>
          )}
        </Disclosure>
      )}
    </section>
  );
}

function Lines({ lines }: Pick<Section, 'lines'>): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2">
      {lines.map(({ title, detail }, place) => (
        <li key={place} className="rounded-xl bg-sunken px-3 py-2 text-sm wrap-anywhere">
          <span className={detail ? 'font-semibold' : undefined}>{title}</span>
          {detail && <span className="block text-muted">{detail}</span>}
        </li>
      ))}
    </ul>
  );
}
