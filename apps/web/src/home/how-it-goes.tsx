import { COBRA_FACES } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { LazyLink } from '../frame/lazy-link';
import { DiceWord } from '../rules/dice-word';
import { Crest } from '../teams/crest';
import { CobraDie } from '../ui/cobra';

const POINTS = [
  {
    title: 'Heed the Cobra',
    picture: COBRA_FACES.map((face) => <CobraDie key={face} face={face} />),
    text: 'A tenth die says how many letters you may roll again: one for each stroke of its symbol. Collect five of a kind for a bonus.',
    link: { href: '/rules/wxyzaerds', label: 'Learn Wxyzaerds' },
  },
  {
    title: 'Play your friends',
    picture: <DiceWord word="SPELL" />,
    text: 'Send a link, and up to twelve can sit down. Play a hand in minutes, or one a day. Every roll is kept, and can be replayed.',
    link: { href: '/play', label: 'Set up a friendly' },
  },
  {
    title: 'Run a league',
    picture: ['Owls', 'Mages', 'Toads', 'Ravens', 'Foxes'].map((name) => <Crest key={name} of={{ name }} />),
    text: 'List your teams and send the invitations. The fixtures, the table, the Moderator rota and any play-off look after themselves.',
    link: { href: '/rules/leagues', label: 'How leagues work' },
  },
];

export function HowItGoes(): ReactNode {
  return (
    <div className="grid gap-x-10 gap-y-8 py-2 md:grid-cols-3">
      {POINTS.map(({ title, picture, text, link }) => (
        <section key={title} className="grid content-start justify-items-start gap-2">
          <div
            aria-hidden
            className="mb-1 flex gap-1 [--crest:1.95rem] [--die:2.25rem] md:max-lg:[--die:1.9rem]"
          >
            {picture}
          </div>
          <h2 className="text-2xl">{title}</h2>
          <p className="text-muted">{text}</p>
          <LazyLink href={link.href} className="link">
            {link.label}
          </LazyLink>
        </section>
      ))}
    </div>
  );
}
