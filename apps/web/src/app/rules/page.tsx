import { redirect } from 'next/navigation';

export default function RulesPage(): never {
  redirect('/rules/wxyzaerds');
}
