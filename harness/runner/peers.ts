import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../core/case.ts';
import { PACKAGE_ROOT } from '../files/package-root.ts';
import type { Channel } from '../model/channel.ts';

/** Sets up a case's scripted peers, and returns the variables by which an agent finds them. */
export async function providePeers(
  { peer, mcp }: Case,
  channel: Channel,
  home: string,
): Promise<Record<string, string>> {
  const saved = (name: string, content: object) => {
    writeFileSync(join(home, name), JSON.stringify(content));
    return join(home, name);
  };
  return {
    ...(peer && { PARITY_PEER_CARD: saved('peer-card.json', await channel.addPeer(peer)) }),
    ...(mcp && {
      PARITY_MCP_COMMAND: JSON.stringify([
        process.execPath,
        join(PACKAGE_ROOT, 'dist', 'mcp-server.js'),
        saved('mcp-tools.json', mcp),
      ]),
    }),
  };
}
