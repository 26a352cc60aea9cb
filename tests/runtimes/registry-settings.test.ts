/** @module-tag slow */
import { once } from 'node:events';
import { chmodSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, parity, suiteWith, write } from '../support/command.ts';

/** Asks for a runtime from an empty loopback registry that only `files` name, and returns what that was asked for. */
async function requestsFor(runtime, files, variables) {
  const requests = [];
  const registry = createServer((request, response) => {
    requests.push(decodeURIComponent(request.url));
    response.writeHead(404).end('{}');
  });
  await once(registry.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => registry.close());
  const suite = suiteWith([], {
    'cases/a.yaml': 'agent: a\nqueries: [Hi]',
    'package.json': '{}',
    'bin/uv': '#!/bin/sh\n',
  });
  write(suite, files(`http://127.0.0.1:${registry.address().port}/`));
  chmodSync(join(suite, 'bin/uv'), 0o755);
  const cache = folderWith();
  const env = {
    PATH: `${suite}/bin:${process.env.PATH}`,
    HOME: folderWith(),
    ADK_PARITY_CACHE: cache,
    ...variables(suite),
  };
  const { exitCode } = await parity(['run', '--reference', runtime, '--candidate', runtime], suite, {
    env,
    extendEnv: false,
  });
  expect(exitCode).toBe(2);
  expect(readdirSync(cache, { recursive: true }).filter((name) => name.endsWith('.npmrc'))).toEqual([]);
  return requests;
}

test.each(['.npmrc', 'global/etc/npmrc'])("npm's registry in %s is used", async (name) => {
  const files = (url) => ({ [name]: `registry=${url}\nupdate-notifier=false` });
  const requests = await requestsFor('js@2.0.1', files, (suite) => ({ npm_config_prefix: join(suite, 'global') }));
  expect(requests).toContain('/@google/adk');
});

test("pip's index is used, even where there is uv", async () => {
  const files = (url) => ({ 'pip.conf': `[global]\nindex-url = ${url}simple\ndisable-pip-version-check = true` });
  const requests = await requestsFor('py@2.0.1', files, (suite) => ({ PIP_CONFIG_FILE: join(suite, 'pip.conf') }));
  expect(requests).toContain('/simple/google-adk/');
});
