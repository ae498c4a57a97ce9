import { BLANK } from '@spellkeeper/wordplay';
import GithubSlugger from 'github-slugger';
import type { ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import rehypeSlug from 'rehype-slug';
import remarkGfm from 'remark-gfm';
import { Disclosure } from '../ui/disclosure';
import { Page, PageHeading } from '../ui/page';
import { Tabs } from '../ui/tabs';
import { DiceWord } from './dice-word';
import { BoardCell, IllustratedCell } from './illustrated-cell';
import { RULEBOOKS } from './texts';
import './rulebook.css';

const TABS = RULEBOOKS.map(({ name, label }) => ({ href: `/rules/${name}`, label }));

const COMPONENTS: Components = {
  a: ({ href = '', children }) => {
    const [, page, section = ''] = /^([\w-]+)\.md(#.*)?$/.exec(href) ?? [];
    // The pages for hosts and programmers are only in the repository.
    if (page && !RULEBOOKS.some(({ name }) => name === page)) return children;
    return (
      <a href={page ? `/rules/${page}${section}` : href} className="link">
        {children}
      </a>
    );
  },
  pre: ({ children }) => (
    <pre tabIndex={0} className="overflow-x-auto rounded-xl border bg-surface p-3 text-sm">
      {children}
    </pre>
  ),
  table: ({ children }) => (
    <div tabIndex={0} className="overflow-x-auto rounded-xl border bg-surface">
      <table>{children}</table>
    </div>
  ),
  td: ({ children, node }) => {
    const [first, ...rest] = node?.children ?? [];
    const code = first?.type === 'element' && first.tagName === 'code' ? first.children[0] : undefined;
    if (code?.type !== 'text') return <IllustratedCell>{children}</IllustratedCell>;
    if (!/^[A-Z_]/.test(code.value)) return <td>{children}</td>;
    if (code.value.includes(BLANK)) return <BoardCell shown={code.value} />;
    const remark = rest.map((part) => (part.type === 'text' ? part.value : '')).join('');
    return (
      <td className="example">
        <DiceWord word={code.value} inKey={remark.includes('Key')} />
        <span className="block">{remark}</span>
      </td>
    );
  },
};

/** One of the pages under docs/, which are the only text of the rules. */
export function Rulebook({ text }: { readonly text: string }): ReactNode {
  const [title = '', ...lines] = text.split('\n');
  const slugger = new GithubSlugger();
  const sections = lines.filter((line) => line.startsWith('## ')).map((line) => line.slice(3));
  const contents = (
    <ul className="grid text-sm">
      {sections.map((section) => (
        <li key={section}>
          <a
            href={`#${slugger.slug(section)}`}
            className="block rounded-lg px-2 py-1.5 font-medium text-muted hover:bg-sunken hover:text-ink"
          >
            {section}
          </a>
        </li>
      ))}
    </ul>
  );
  return (
    <Page className="lg:max-w-5xl">
      <PageHeading title={title.replace('# ', '')} eyebrow="Rules" />
      <Tabs label="Rules" tabs={TABS} />
      <div className="grid grid-cols-1 items-start gap-x-12 gap-y-6 lg:grid-cols-[14rem_minmax(0,1fr)]">
        <nav aria-label="Contents" className="lg:sticky lg:top-6">
          <div className="lg:hidden">
            <Disclosure title="Contents">{contents}</Disclosure>
          </div>
          <div className="-ml-2 max-lg:hidden">{contents}</div>
        </nav>
        <article className="rulebook">
          <Markdown remarkPlugins={[remarkGfm]} rehypePlugins={[rehypeSlug]} components={COMPONENTS}>
            {lines.join('\n')}
          </Markdown>
        </article>
      </div>
    </Page>
  );
}
