import { useRouter, useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import type { BotLevel, ClockInput, FriendlyInput } from '../../graphql/generated/graphql';
import { playersOf, sizeOf, TablePlayers, type Seating } from '../../table/table-players';
import { placeNamed, PLACES } from '../../table/where';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Segmented } from '../../ui/segmented';
import { Problem } from '../../ui/states';
import { Stepper } from '../../ui/stepper';
import { ClockFields } from '../clock-fields';
import type { GameName } from '../game-facts';
import { BotLevelField } from './bot-level-field';
import { NameField } from './name-field';
import { useNewFriendly } from './use-new-friendly';

interface Others {
  readonly friends: number;
  readonly bots: number;
}

interface Company extends Others {
  readonly label: string;
  readonly hint: string;
}

interface Props {
  readonly rules: GameName;
  readonly seats: { readonly fewest: number; readonly most: number };
  /** The usual choices, before a group of any size. */
  readonly companies: readonly Company[];
  readonly terms: Partial<FriendlyInput>;
  readonly needsName: boolean;
  readonly length: (players: number) => ReactNode;
  /** The game's other fields. */
  readonly children: ReactNode;
}

/** What every game's new friendly asks. */
export function FriendlyForm({
  rules,
  seats,
  companies,
  terms,
  needsName,
  length,
  children,
}: Props): ReactNode {
  const { create, createAtTable, busy, problem } = useNewFriendly();
  const router = useRouter();
  const [place, setPlace] = useState(placeNamed(useSearchParams().get('where')));
  const { dice } = place;
  const [seating, setSeating] = useState<Seating>({
    playing: true,
    others: Array(Math.max(1, seats.fewest - 1)).fill(''),
  });
  const [name, setName] = useState('');
  const [choice, setChoice] = useState(0);
  const [group, setGroup] = useState<Others>({ friends: 2, bots: 1 });
  const [botLevel, setBotLevel] = useState<BotLevel>('APPRENTICE');
  const [clock, setClock] = useState<ClockInput | null>(null);
  const usual = companies[choice];
  const { friends, bots } = usual ?? group;
  const [invited, setInvited] = useState(0);
  const tableBots = dice === 'DRAWN' ? invited : 0;
  const labels = [...companies.map(({ label }) => label), 'A group'];

  /** What is left for friends, given the bots, or the other way about. */
  const room = (rest: number): { min: number; max: number } => ({
    min: Math.max(0, seats.fewest - 1 - (rest || 0)),
    max: seats.most - 1 - (rest || 0),
  });

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (dice)
          createAtTable(
            async () => ({
              ...terms,
              bots: tableBots,
              botLevel,
              table: { dice, players: await playersOf(seating) },
            }),
            name,
          );
        else create({ people: friends + 1, bots, botLevel, clock, ...terms }, name);
      }}
    >
      <Card className="grid grid-cols-1 gap-6">
        <Segmented
          label="Where"
          hint={place.hint}
          value={place.value}
          options={PLACES}
          onChange={(where) => {
            setPlace(placeNamed(where));
            router.replace(`/play?game=${rules}&where=${where}`, { scroll: false });
          }}
        />
        {dice && (
          <TablePlayers
            value={seating}
            seats={{
              fewest: Math.max(1, seats.fewest - (tableBots || 0)),
              most: seats.most - (tableBots || 0),
            }}
            onChange={setSeating}
          />
        )}
        {dice === 'DRAWN' && (
          <Stepper
            label="Bots to join you"
            value={invited}
            min={Math.max(0, seats.fewest - sizeOf(seating))}
            max={seats.most - sizeOf(seating)}
            onChange={setInvited}
          />
        )}
        {tableBots > 0 && <BotLevelField rules={rules} value={botLevel} onChange={setBotLevel} />}
        <div className="grid gap-3" hidden={dice !== null}>
          <Segmented
            label="Who with"
            hint={usual?.hint ?? `Friends by link and bots, up to ${seats.most} players.`}
            value={choice}
            options={labels.map((label, value) => ({ label, value }))}
            onChange={setChoice}
          />
          {!usual && !dice && (
            <>
              <Stepper
                label="Friends"
                value={friends}
                {...room(bots)}
                onChange={(value) => setGroup({ bots, friends: value })}
              />
              <Stepper
                label="Bots"
                value={bots}
                {...room(friends)}
                onChange={(value) => setGroup({ friends, bots: value })}
              />
            </>
          )}
          {bots > 0 && !dice && <BotLevelField rules={rules} value={botLevel} onChange={setBotLevel} />}
        </div>
        {length(dice ? sizeOf(seating) + tableBots : 1 + friends + bots)}
        {!dice && <ClockFields rules={rules} value={clock} onChange={setClock} />}
        {children}
        {needsName && <NameField value={name} onChange={setName} />}
        <Problem>{problem}</Problem>
        <Button type="submit" variant="primary" size="large" busy={busy}>
          {dice || friends > 0 ? 'Create the game' : 'Start the game'}
        </Button>
      </Card>
    </form>
  );
}
