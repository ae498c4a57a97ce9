import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { signInPath } from '../../../frame/addresses';
import { NoticeSettingsPageDocument } from '../../../graphql/generated/graphql';
import { query } from '../../../graphql/server';
import { DeliveryChoice } from '../../../notices/delivery-choice';
import { ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Page, PageHeading } from '../../../ui/page';

export const metadata: Metadata = { title: 'Notice settings' };

export default async function NoticeSettingsPage(): Promise<ReactNode> {
  const { viewer } = await query(NoticeSettingsPageDocument);
  if (!viewer) redirect(signInPath('/notices/settings'));
  const { email, canGetEmail, noticeSettings } = viewer;
  const withoutEmail = email ? 'This site sends no e-mail.' : 'Guests get no e-mail.';
  return (
    <Page width="medium">
      <PageHeading title="Notice settings" actions={<ButtonLink href="/notices">Your notices</ButtonLink>}>
        <span className="wrap-anywhere">
          {canGetEmail ? `E-mail goes to ${email}.` : withoutEmail} Each change is saved at once.
        </span>
      </PageHeading>
      <Card className="divide-y">
        {noticeSettings.map((setting) => (
          <DeliveryChoice key={setting.kind} setting={setting} canGetEmail={canGetEmail} />
        ))}
      </Card>
    </Page>
  );
}
