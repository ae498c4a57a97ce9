import type { Landmarks, Thing } from '../landmarks';
import { open } from '../pages';
import { PASSWORD } from '../world/people';

export async function tourAccounts({ spectator, league }: Landmarks, lap: number): Promise<void> {
  const { meter } = spectator;
  const member = await meter.timeChange('sign-up', () => spectator.signUp(`Newcomer ${lap}`));
  await meter.timeChange('sign-in', () => spectator.signIn(league.organiser.id));
  await member.send('changeName', { name: `Member ${lap}` });
  await member.send('renewCalendarFeeds');
  await member.send('chooseNoticeDelivery', { kind: 'TURN', delivery: 'SITE' });
  await member.send('createApiToken', { name: 'A script' });
  const { email, apiTokens } = await member.look<{ email: string; apiTokens: Thing[] }>(
    '{ viewer { email apiTokens { id } } }',
  );
  await member.send('revokeApiToken', apiTokens[0]);

  const { path } = await league.organiser.send<{ path: string }>('makePasswordLink', { email });
  const token = new URL(path, spectator.url).searchParams.get('token');
  await open(spectator, '/reset-password?token=[token]', [token]);
  await spectator.ask('ResetPasswordPage', { token });
  await spectator.send('resetPassword', { token, password: PASSWORD });

  const leaver = await spectator.signUp(`Leaver ${lap}`);
  await open(leaver, '/account/erase', []);
  await leaver.send('eraseAccount', { password: PASSWORD });
  await open(spectator, '/account/erased', []);
}
