import type { ReactNode } from 'react';
import type { DictionaryFrameFragment, WordProposalFragment } from '../../graphql/generated/graphql';
import { Card } from '../../ui/card';
import { LocalTime } from '../../ui/local-time';
import { keeperOf } from '../wording';
import { AnswerProposal } from './answer-proposal';
import { Headword, Origin } from './word-row';

interface Props {
  readonly dictionary: DictionaryFrameFragment;
  readonly proposals: readonly WordProposalFragment[];
}

export function Proposals({ dictionary, proposals }: Props): ReactNode {
  const { id, viewerCanEdit } = dictionary;
  return (
    <Card title="Proposals">
      <p className="text-sm text-muted">
        These count in new games once {viewerCanEdit ? 'you accept' : `${keeperOf(dictionary)} accepts`} them.
      </p>
      <ul className="divide-y">
        {proposals.map((proposal) => (
          <li key={proposal.word} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2.5">
            <div className="min-w-0 flex-1 basis-56">
              <Headword {...proposal} />
              <p className="text-sm text-muted">
                <Origin by={proposal.proposedBy.name} game={proposal.claimedIn} />,{' '}
                <LocalTime at={proposal.at} show="date" />
              </p>
            </div>
            {viewerCanEdit && <AnswerProposal dictionaryId={id} proposal={proposal} />}
          </li>
        ))}
      </ul>
    </Card>
  );
}
