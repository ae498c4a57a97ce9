import { networkUrl, publicUrl } from './public-address';

describe('the address for other people', () => {
  it('is the one that was set', () => {
    expect(publicUrl({ PUBLIC_URL: 'https://League.example.org/' })).toBe('https://league.example.org');
    expect(publicUrl({ PUBLIC_URL: '' })).toBeNull();
  });

  it.each(['league.example.org', 'ftp://example.org', 'https://example.org/league'])('cannot be %s', (url) =>
    expect(() => publicUrl({ PUBLIC_URL: url })).toThrow('PUBLIC_URL must be'),
  );

  it('is otherwise the computer’s own on its network, if the server listens there', () => {
    const at = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
    const interfaces = { lo: at('127.0.0.1', true), bridge: at('172.17.0.1'), wifi: at('192.168.1.20') };
    expect(networkUrl({ address: '0.0.0.0', port: 3000 }, interfaces)).toBe('http://192.168.1.20:3000');
    expect(networkUrl({ address: '127.0.0.1', port: 3000 }, interfaces)).toBeNull();
    expect(networkUrl({ address: '0.0.0.0', port: 3000 }, { lo: interfaces.lo })).toBeNull();
  });
});
