import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { parseJson } from '../../harness/core/json-text.ts';
import { judged, newPaths } from './recorded.ts';

export const exploredFile = (file) => readFileSync(new URL(`../fixtures/explored/${file}`, import.meta.url));

const unspoilt = (run) => run;

/** A case with two pinned runs that `explore` met. Each method takes a fault for either side, as `{py, js}`. */
export function exploredForm(name) {
  const { case: testCase, py, js } = parseJson(brotliDecompressSync(exploredFile(`${name}.json.br`)).toString());
  // In the recording of a race, both sides are one runtime.
  const runtimes = {
    reference: { runtime: py.runtime, version: py.version },
    candidate: { runtime: js.runtime, version: js.version },
  };
  const result = ({ py: inPy = unspoilt, js: inJs = unspoilt } = {}) =>
    judged(name, { py: inPy(py), js: inJs(js) }, testCase, runtimes);
  return { result, newPaths: (faults) => newPaths(result(faults)) };
}
