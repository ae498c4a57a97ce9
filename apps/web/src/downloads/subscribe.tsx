import type { ReactNode } from 'react';
import { siteOrigin } from '../frame/site-origin';
import { SubscribeButton, type FeedOwner } from './subscribe-button';

interface Props {
  readonly of: FeedOwner;
  readonly label?: string;
}

export async function Subscribe({ of, label = 'Add to my calendar' }: Props): Promise<ReactNode> {
  return <SubscribeButton of={of} label={label} origin={await siteOrigin()} />;
}
