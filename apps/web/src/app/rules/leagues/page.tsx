import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Rulebook } from '../../../rules/rulebook';
import { leagueRules } from '../../../rules/texts';

export const metadata: Metadata = { title: 'League rules' };

export default function LeagueRulesPage(): ReactNode {
  return <Rulebook text={leagueRules} />;
}
