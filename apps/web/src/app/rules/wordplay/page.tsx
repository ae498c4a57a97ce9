import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Rulebook } from '../../../rules/rulebook';
import { wordplayRules } from '../../../rules/texts';

export const metadata: Metadata = { title: 'How to play Wordplay' };

export default function WordplayRulesPage(): ReactNode {
  return <Rulebook text={wordplayRules} />;
}
