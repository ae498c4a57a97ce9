import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Evidence } from '../../../disputes/evidence';
import { RulingForm } from '../../../disputes/ruling-form';
import { SubjectHeading } from '../../../disputes/subject-heading';
import { searched, type Search } from '../../../frame/addresses';
import { NewRulingPageDocument } from '../../../graphql/generated/graphql';
import { query } from '../../../graphql/server';
import { Card } from '../../../ui/card';
import { Page } from '../../../ui/page';
import { Empty } from '../../../ui/states';

export const metadata: Metadata = { title: 'Make a ruling', robots: { index: false } };

export default async function NewRulingPage({
  searchParams,
}: {
  readonly searchParams: Search;
}): Promise<ReactNode> {
  const [fixtureId, boardId, gameId, part] = await Promise.all(
    ['fixture', 'board', 'game', 'part'].map((name) => searched(searchParams, name)),
  );
  const named = { fixtureId, boardId, gameId, part };
  const subject = (await query(NewRulingPageDocument, { named })).subject ?? notFound();
  return (
    <Page width="medium">
      <SubjectHeading subject={subject} eyebrow="Make a ruling" />
      <Evidence {...subject} />
      {!subject.docket.viewerCanRuleUnasked ? (
        <Empty title="This is for the officials">
          An organiser or deputy who is in neither team can rule unasked, and so can the Moderator while the
          fixture is being played. A player or a captain can raise a dispute from the replay.
        </Empty>
      ) : subject.offers.length === 0 ? (
        <Empty title="There is nothing to rule on">
          This game is void. To bring it back, open the ruling that voided it from the fixture’s page, and
          reverse it.
        </Empty>
      ) : (
        <Card title="Your ruling">
          <RulingForm on={{ subject: named }} offers={subject.offers} />
        </Card>
      )}
    </Page>
  );
}
