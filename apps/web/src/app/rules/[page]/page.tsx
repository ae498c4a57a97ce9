import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Rulebook } from '../../../rules/rulebook';
import { RULEBOOKS } from '../../../rules/texts';

interface Route {
  readonly params: Promise<{ page: string }>;
}

async function rulebookAt({ params }: Route): Promise<(typeof RULEBOOKS)[number]> {
  const { page } = await params;
  return RULEBOOKS.find(({ name }) => name === page) ?? notFound();
}

export async function generateMetadata(route: Route): Promise<Metadata> {
  return { title: `${(await rulebookAt(route)).label} · Rules` };
}

export default async function RulesPage(route: Route): Promise<ReactNode> {
  return <Rulebook text={(await rulebookAt(route)).text} />;
}
