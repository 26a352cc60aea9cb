import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { pairWithTool } from '../support/agents.ts';
import { folderWith, parity, ROOT, resultsIn, suiteWith, verdictsIn } from '../support/command.ts';

test('a Python tool trusts the HTTPS servers that the shell does, and no others', async () => {
  const folder = folderWith();
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  await execa('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject]);
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (_, response) =>
    response.end('open'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const suite = suiteWith(
    [],
    pairWithTool('fetch', {
      pyTop: `import httpx2, urllib.request
URL = "https://127.0.0.1:${server.address().port}/"
def attempt(get):
    try:
        return get()
    except Exception as error:
        return "untrusted" if "CERTIFICATE_VERIFY_FAILED" in str(error) else str(error)`,
      py: 'return {"got": [attempt(lambda: httpx2.get(URL).text), attempt(lambda: urllib.request.urlopen(URL).read().decode())]}',
    }),
  );
  const resultWith = async (trusted) => {
    await parity(['run', '--repeats', '1', '--candidate', 'py'], suite, { env: { SSL_CERT_FILE: trusted } });
    return resultsIn(suite).cases[0].transcript.find(({ reference }) => reference.label === 'result act').reference
      .value;
  };
  expect(await resultWith(cert)).toEqual({ got: ['open', 'open'] });
  expect(await resultWith(undefined)).toEqual({ got: ['untrusted', 'untrusted'] });
});

test('js@PATH finds a runtime that a workspace has hoisted', async () => {
  const suite = suiteWith([], { ...pairWithTool('fine', {}), 'packages/app/package.json': '{}' });
  symlinkSync(join(ROOT, '.runtimes/js-pinned/node_modules'), join(suite, 'node_modules'));
  await parity(['run', '--repeats', '1', '--reference', 'js', '--candidate', 'js@packages/app'], suite);
  expect(verdictsIn(suite)).toEqual({ fine: 'match' });
});

test('an artifact that the file service refuses is kept in memory, and is no difference', async () => {
  const files = pairWithTool('empty', {
    js: "await context.saveArtifact('../note.txt', { text: 'Up.' }); return { n: 1 };",
    fields: 'expect: {artifacts: [../note.txt], errors: []}',
  });
  const suite = suiteWith([], {
    ...files,
    'agents/ts/empty.ts': files['agents/ts/empty.ts'].replace('async ()', 'async (_, context)'),
  });
  await parity(['run', '--repeats', '1', '--reference', 'js'], suite);
  expect(verdictsIn(suite)).toEqual({ empty: 'match' });
});
