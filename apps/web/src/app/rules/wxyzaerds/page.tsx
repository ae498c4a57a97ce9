import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Rulebook } from '../../../rules/rulebook';
import { wxyzaerdsRules } from '../../../rules/texts';

export const metadata: Metadata = { title: 'How to play Wxyzaerds' };

export default function WxyzaerdsRulesPage(): ReactNode {
  return <Rulebook text={wxyzaerdsRules} />;
}
