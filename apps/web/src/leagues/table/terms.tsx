import type { ReactNode } from 'react';
import { fixturePath, type SeasonAddress } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { TermFragment } from '../../graphql/generated/graphql';
import { halves } from '../league-wording';

interface Props {
  readonly season: SeasonAddress;
  readonly title: string;
  readonly terms: readonly TermFragment[];
  readonly total: number;
}

/** A figure, term by term. */
export function Terms({ season, title, terms, total }: Props): ReactNode {
  return (
    <table className="w-full self-start text-left text-sm [&_td]:py-1.5 [&_td]:align-top">
      <caption className="pb-1 text-left font-semibold wrap-anywhere">{title}</caption>
      <thead>
        <tr className="text-xs whitespace-nowrap text-muted *:font-semibold">
          <th scope="col" className="pr-2">
            Round
          </th>
          <th scope="col" className="w-full">
            How it counts
          </th>
          <th scope="col" className="text-right">
            Adds
          </th>
        </tr>
      </thead>
      <tbody>
        {terms.map(({ round, fixture, explanation, value, isCut }, index) => (
          <tr key={index} className="border-t">
            <td className="text-muted">{round || ''}</td>
            <td className="wrap-anywhere">
              {fixture ? (
                <LazyLink href={fixturePath(season, fixture)} className="underline-offset-3 hover:underline">
                  {explanation}
                </LazyLink>
              ) : (
                explanation
              )}
            </td>
            <td className="pl-2 text-right whitespace-nowrap">
              {isCut ? <s>{halves(value)}</s> : halves(value)}
            </td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr className="border-t-2 font-bold">
          <th scope="row" colSpan={2}>
            Total
          </th>
          <td className="text-right whitespace-nowrap">{halves(total)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
