export { sha256 } from '#sha256';
export { CHAIN_START, canonicalJson, chainHash, digestBody, type EventHeader } from './chain';
