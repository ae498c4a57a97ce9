import type { MetadataRoute } from 'next';
import { DESCRIPTION, NIGHT } from '../frame/identity';

/** Lets a phone add the site to its home screen. The icons leave the margin that a round mask needs. */
export default function manifest(): MetadataRoute.Manifest {
  const icons = [192, 512].flatMap((size) =>
    (['any', 'maskable'] as const).map((purpose) => ({
      src: `/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  );
  return {
    name: 'Spellkeeper',
    description: DESCRIPTION,
    start_url: '/',
    display: 'standalone',
    theme_color: NIGHT,
    background_color: NIGHT,
    icons,
    shortcuts: [{ name: 'My turn', url: '/my-turn' }],
  };
}
