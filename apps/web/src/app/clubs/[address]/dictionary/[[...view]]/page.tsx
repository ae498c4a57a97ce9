import { dictionaryPage } from '../../../../../dictionary/dictionary-page';
import { ClubDictionaryDocument } from '../../../../../graphql/generated/graphql';
import { query } from '../../../../../graphql/server';

const { page, metadata } = dictionaryPage((address) => query(ClubDictionaryDocument, { address }));

export const generateMetadata = metadata;
export default page;
