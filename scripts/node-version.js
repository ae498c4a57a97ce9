const OLDEST_NODE = '20.19';

/** npm only warns of a Node that is older than the package's `engines`. */
export function requireNewEnoughNode() {
  if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
    console.error(`Spellkeeper needs Node ${OLDEST_NODE} or newer, and this is ${process.versions.node}.`);
    process.exit(1);
  }
}
