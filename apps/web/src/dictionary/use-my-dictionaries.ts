import { useEffect, useState } from 'react';
import { MyDictionariesDocument, type MyDictionariesQuery } from '../graphql/generated/graphql';
import { request } from '../graphql/request';

export type MyDictionary = NonNullable<MyDictionariesQuery['viewer']>['dictionaries'][number];

const RETRY_MS = 3000;

let underWay: Promise<MyDictionariesQuery> | null = null;

/** The fields of one form all ask at once. */
function ask(): Promise<MyDictionariesQuery> {
  return (underWay ??= request(MyDictionariesDocument).finally(() => (underWay = null)));
}

/** Those of the viewer's clubs and leagues. Null until they come. */
export function useMyDictionaries(needed = true): readonly MyDictionary[] | null {
  const [found, setFound] = useState<readonly MyDictionary[] | null>(null);
  useEffect(() => {
    let wanted = needed;
    function load(): void {
      if (!wanted) return;
      ask().then(
        ({ viewer }) => setFound(viewer?.dictionaries ?? []),
        () => setTimeout(load, RETRY_MS),
      );
    }
    load();
    return () => {
      wanted = false;
    };
  }, [needed]);
  return needed ? found : [];
}
