import { localPath } from './local-path';

it('keeps a path on this site, with its query and fragment', () => {
  expect(localPath('/leagues/north/seasons/1?after=2#why')).toBe('/leagues/north/seasons/1?after=2#why');
});

it.each([
  undefined,
  '',
  'leagues',
  'https://example.com/a',
  '//example.com/a',
  '/\\example.com/a',
  '/\t/example.com/a',
  '/.//example.com',
  '//',
  'javascript:void 0',
])('goes home in place of %j', (next) => expect(localPath(next)).toBe('/'));
