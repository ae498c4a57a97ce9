import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { CHAIN_START, canonicalJson, chainHash, digestBody } from './chain';
import { sha256 as inBrowser } from './sha256.browser';
import { sha256 as onServer } from './sha256.node';

const header = {
  stream: 'game/1',
  version: 1,
  type: 'DiceRolled',
  schemaVersion: 1,
  commandId: 'c',
  commandName: 'Roll',
  sender: 'p',
  at: 5,
};

it('hashes as FIPS 180 does', () => {
  expect(onServer('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});

it('hashes alike in a browser and on the server', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => inBrowser(text) === onServer(text)),
    { seed: 1 },
  );
});

it('spells a body one way whatever the order of its keys', () => {
  expect(canonicalJson({ b: [1.5, { d: 1, c: 'é' }], a: null })).toBe('{"a":null,"b":[1.5,{"c":"é","d":1}]}');
});

it('spells any value as the implementation that RFC 8785 lists does', () => {
  const value = fc.jsonValue({ stringUnit: 'binary' });
  const key = fc.oneof(fc.string({ unit: 'binary', maxLength: 2 }), fc.nat(20).map(String));
  const body = fc.dictionary(key, fc.option(value, { nil: undefined }), { maxKeys: 300, size: 'medium' });
  fc.assert(
    fc.property(body, (fields) => canonicalJson(fields) === canonicalize(fields)),
    { seed: 1 },
  );
  expect(() => canonicalJson({ points: NaN })).toThrow();
});

it('covers the previous hash, every header field, the body and its salt', () => {
  const body = digestBody('{}', null);
  const hashes = [
    chainHash(CHAIN_START, header, body),
    chainHash('1'.repeat(64), header, body),
    chainHash(CHAIN_START, header, digestBody('{"a":1}', null)),
    chainHash(CHAIN_START, header, digestBody('{}', 'salt')),
    ...Object.entries(header).map(([key, value]) =>
      chainHash(CHAIN_START, { ...header, [key]: value + 1 }, body),
    ),
  ];
  expect(new Set(hashes).size).toBe(12);
});
