import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Rulebook } from '../../../rules/rulebook';
import { calendarRules } from '../../../rules/texts';

export const metadata: Metadata = { title: 'Dates and Moderators' };

export default function CalendarRulesPage(): ReactNode {
  return <Rulebook text={calendarRules} />;
}
