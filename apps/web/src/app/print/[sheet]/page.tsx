import * as wordplay from '@spellkeeper/wordplay';
import * as wxyzaerds from '@spellkeeper/wxyzaerds';
import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { numberIn, searched, type Search } from '../../../frame/addresses';
import { siteOrigin } from '../../../frame/site-origin';
import { factsOf } from '../../../games/game-facts';
import type { Masthead } from '../../../print/paper';
import { Choices, PrintFrame } from '../../../print/print-frame';
import { Scoresheet } from '../../../print/scoresheet';
import { WordplayBoard } from '../../../print/wordplay-board';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';

interface Route {
  readonly params: Promise<{ sheet: string }>;
  readonly searchParams: Search;
}

interface Range {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly usual: number;
}

const SHEETS = [
  { name: 'wxyzaerds', label: 'Wxyzaerds scoresheet' },
  { name: 'wordplay', label: 'Wordplay scoresheet' },
  { name: 'wordplay-board', label: 'Wordplay board for tiles' },
  { name: 'wordplay-page', label: 'Wordplay board on one page' },
] as const;

const RANGES: Record<'wxyzaerds' | 'wordplay', Record<'players' | 'length', Range>> = {
  wxyzaerds: {
    players: { label: 'Players', min: 1, max: wxyzaerds.MOST_PLAYERS, usual: 2 },
    length: { label: 'Hands', min: 1, max: wxyzaerds.MOST_HANDS, usual: wxyzaerds.DEFAULT_OPTIONS.hands },
  },
  wordplay: {
    players: { label: 'Players', min: wordplay.FEWEST_PLAYERS, max: wordplay.MOST_PLAYERS, usual: 4 },
    length: { label: 'Turns as Moderator', min: 1, max: 3, usual: wordplay.DEFAULT_OPTIONS.turnsAsModerator },
  },
};

async function sheetOf({ params }: Route): Promise<(typeof SHEETS)[number]> {
  const { sheet } = await params;
  return SHEETS.find(({ name }) => name === sheet) ?? notFound();
}

export async function generateMetadata(route: Route): Promise<Metadata> {
  return { title: (await sheetOf(route)).label };
}

async function mastheadOf(rules: string, eyebrow: string): Promise<Masthead> {
  const link = { url: `${await siteOrigin()}/play?where=table`, caption: 'Keep score on a phone' };
  return { eyebrow, title: factsOf(rules).title, link };
}

export default async function BlankSheetPage(route: Route): Promise<ReactNode> {
  const { name } = await sheetOf(route);
  const choices = SHEETS.map((sheet) => ({
    ...sheet,
    href: `/print/${sheet.name}`,
    chosen: sheet.name === name,
  }));
  const others = <Choices label="Sheet" choices={choices} />;
  if (name === 'wordplay-board' || name === 'wordplay-page') {
    return (
      <PrintFrame title="Print a board" controls={others}>
        <WordplayBoard
          masthead={await mastheadOf('wordplay', 'The board')}
          forTiles={name === 'wordplay-board'}
        />
      </PrintFrame>
    );
  }

  const chosen = async (field: 'players' | 'length'): Promise<number> => {
    const { min, max, usual } = RANGES[name][field];
    return Math.min(max, Math.max(min, numberIn(await searched(route.searchParams, field)) ?? usual));
  };
  const size = { players: await chosen('players'), length: await chosen('length') };
  const controls = (
    <>
      {others}
      <form key={name} className="flex flex-wrap items-end gap-2">
        {(['players', 'length'] as const).map((field) => {
          const { usual, ...range } = RANGES[name][field];
          return (
            <Field
              key={field}
              {...range}
              type="number"
              name={field}
              defaultValue={size[field]}
              className="w-36"
            />
          );
        })}
        <Button type="submit">Update the sheet</Button>
      </form>
    </>
  );
  return (
    <PrintFrame title="Print a blank scoresheet" controls={controls}>
      <Scoresheet
        rules={name}
        masthead={await mastheadOf(name, 'Scoresheet')}
        players={Array.from({ length: size.players }, (_, seat) => ({ seat, name: null, team: null }))}
        length={size.length}
        view={null}
        signatures={['Date and place', 'Winner', 'Scorer']}
      />
    </PrintFrame>
  );
}
