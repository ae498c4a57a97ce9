'use client';

import { useState, type ReactNode } from 'react';
import { WithAccount } from '../accounts/with-account';
import { teamPath } from '../frame/addresses';
import { command } from '../graphql/command';
import { reconnect } from '../graphql/connection';
import {
  ClaimNameDocument,
  JoinTeamDocument,
  OfferNameDocument,
  type PlayerNameFragment,
  type TeamNameFragment,
} from '../graphql/generated/graphql';
import type { Viewer } from '../graphql/server';
import { Segmented } from '../ui/segmented';

const NOT_LISTED = 'not-listed';

interface Props {
  readonly team: TeamNameFragment;
  /** The players on its roster who have no account. */
  readonly listed: readonly PlayerNameFragment[];
  readonly viewer: Viewer | null;
  readonly token: string;
}

/** A captain answers for the team's names, so they can hand their own to themselves rather than be on the roster twice. */
export function JoinAsCaptain({ team, listed, viewer, token }: Props): ReactNode {
  const [chosen, setChosen] = useState('');

  async function join(): Promise<void> {
    await command(JoinTeamDocument, { token });
    if (chosen === NOT_LISTED) return;
    const { claimCode } = await command(OfferNameDocument, { playerId: chosen });
    await command(ClaimNameDocument, { code: claimCode ?? '' });
    // A socket knows its viewer's names from when it opened.
    reconnect();
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <Segmented
        framed
        label="Are you on its roster already?"
        hint="The name that you choose becomes yours for good, with its games."
        options={[
          { value: NOT_LISTED, label: 'No, I am not listed' },
          ...listed.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={chosen}
        onChange={setChosen}
      />
      {chosen && (
        <WithAccount
          viewer={viewer}
          purpose="join"
          action="Join the team"
          perform={join}
          destination={teamPath(team)}
        />
      )}
    </div>
  );
}
