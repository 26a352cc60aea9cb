import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { PACKAGE_ROOT } from '../../files/package-root.ts';

/**
 * Python spends 60 ms of every run on reading the system's certificates, unless it is given a shorter list. That would
 * break an agent that uses HTTPS, so it is done only for the bundled ones, which reach nothing but loopback.
 */
export function certificateShortcut(agent: string, scratch: string): Record<string, string> {
  if (!agent.startsWith(join(PACKAGE_ROOT, 'agents', 'py'))) return {};
  const file = join(scratch, 'one-certificate.pem');
  if (!existsSync(file)) writeFileSync(file, rootCertificates[0] ?? '');
  return { SSL_CERT_FILE: file };
}
