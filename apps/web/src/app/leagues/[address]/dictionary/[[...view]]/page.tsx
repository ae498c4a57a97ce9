import { dictionaryPage } from '../../../../../dictionary/dictionary-page';
import { LeagueDictionaryDocument } from '../../../../../graphql/generated/graphql';
import { query } from '../../../../../graphql/server';

const { page, metadata } = dictionaryPage((address) => query(LeagueDictionaryDocument, { address }));

export const generateMetadata = metadata;
export default page;
