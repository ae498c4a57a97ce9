import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SolverForm } from '../../solver/solver-form';
import { Page, PageHeading } from '../../ui/page';

export const metadata: Metadata = { title: 'Solver' };

export default function SolverPage(): ReactNode {
  return (
    <Page width="medium" className="gap-4!">
      <PageHeading title="Solver">
        The best layout for any roll of Wxyzaerds, with the house’s words.
      </PageHeading>
      <SolverForm />
      <p className="text-sm text-muted">
        For fair play, it is closed to you while you have a game of Wxyzaerds against other people, and it
        does not solve dice that are on the table in one.
      </p>
    </Page>
  );
}
