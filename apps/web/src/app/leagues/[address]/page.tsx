import { notFound, redirect } from 'next/navigation';
import { seasonPath } from '../../../frame/addresses';
import { LeagueEntranceDocument } from '../../../graphql/generated/graphql';
import { query } from '../../../graphql/server';

/** A league's own address always leads to its newest season. */
export default async function LeaguePage({
  params,
}: {
  readonly params: Promise<{ address: string }>;
}): Promise<never> {
  const { league } = await query(LeagueEntranceDocument, await params);
  if (!league) notFound();
  const hasSettingUpToDo = league.viewerCanOrganise && league.currentSeason.status === 'SETTING_UP';
  redirect(seasonPath(league.currentSeason) + (hasSettingUpToDo ? '/organise' : ''));
}
