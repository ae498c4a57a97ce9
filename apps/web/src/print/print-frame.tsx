import type { ReactNode } from 'react';
import { UnreachableNote } from '../downloads/unreachable-note';
import { isThisComputer } from '../frame/addresses';
import { siteOrigin } from '../frame/site-origin';
import { ButtonLink } from '../ui/button';
import { Page, PageHeading } from '../ui/page';
import './paper.css';
import { PrintButton } from './print-button';

interface Props {
  readonly title: string;
  readonly back?: { readonly href: string; readonly label: string };
  /** Choices and notes, which are not printed. */
  readonly controls?: ReactNode;
  readonly children: ReactNode;
}

/** A page that shows its sheets as they will print, and prints nothing else. */
export async function PrintFrame({ title, back, controls, children }: Props): Promise<ReactNode> {
  const origin = await siteOrigin();
  return (
    <Page className="print:block print:max-w-none print:p-0">
      <div className="grid grid-cols-1 gap-4 print:hidden">
        <PageHeading
          title={title}
          actions={
            <>
              {back && <ButtonLink href={back.href}>{back.label}</ButtonLink>}
              <PrintButton />
            </>
          }
        >
          For A4 or Letter, in black and white. {!isThisComputer(origin) && `The QR codes lead to ${origin}.`}
        </PageHeading>
        <UnreachableNote origin={origin} what="The QR codes" />
        {controls}
      </div>
      <div className="papers">{children}</div>
    </Page>
  );
}

interface ChoicesProps {
  readonly label: string;
  readonly choices: readonly { readonly href: string; readonly label: string; readonly chosen: boolean }[];
}

export function Choices({ label, choices }: ChoicesProps): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap items-center gap-1.5">
      <span className="mr-1 text-sm font-semibold text-muted">{label}</span>
      {choices.map(({ href, label, chosen }) => (
        <ButtonLink
          key={href}
          href={href}
          size="small"
          variant={chosen ? 'primary' : 'secondary'}
          aria-current={chosen || undefined}
        >
          {label}
        </ButtonLink>
      ))}
    </nav>
  );
}
