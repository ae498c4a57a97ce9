import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot, StartupError } from '@spellkeeper/database';
import { prepareSite, type Site, type SiteMode } from './site';
import { relaySite } from './site-relay';

const NOT_BUILT = 'The site has not been built. In the checkout, run npm run build, before any npm pack.';
const NO_SOURCES = '--site dev works only in a checkout. Leave it out to serve the built site.';

export async function openSite(mode: Exclude<SiteMode, 'none'>): Promise<Site> {
  const folder = join(packageRoot, 'apps/web');
  if (mode === 'dev') {
    if (!existsSync(join(folder, 'src'))) throw new StartupError(NO_SOURCES);
    // The reloader needs the server's own sockets.
    return prepareSite(mode, folder);
  }
  if (!existsSync(join(folder, process.env.SITE_BUILD_DIR ?? '.next', 'BUILD_ID')))
    throw new StartupError(NOT_BUILT);
  return relaySite(folder);
}
