import type { Json } from '../../core/json.ts';
import { tryParseJson } from '../../core/json-text.ts';

const TOKEN = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\b(?:True|False|None)\b|,?\)|\(/gs;
const AS_JSON: Record<string, string> = { True: 'true', False: 'false', None: 'null', '(': '[', ')': ']', ',)': ']' };
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** Reads what Python's `repr` makes of JSON data. Anything else gives undefined. */
export function parsePythonLiteral(text: string): Json | undefined {
  return tryParseJson(
    text.replace(TOKEN, (token) => AS_JSON[token] ?? JSON.stringify(unescapeString(token.slice(1, -1)))),
  );
}

function unescapeString(body: string): string {
  return body.replaceAll(/\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U00(?:0[0-9a-f]|10)[0-9a-f]{4}|.)/gs, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}
