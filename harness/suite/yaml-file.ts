import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { InputError, messageOf } from '../core/errors.ts';
import type { Json } from '../core/json.ts';
import { exactInteger } from '../core/json-text.ts';
import { LIMITS, nestsTooDeep } from '../core/limits.ts';
import { shownPath } from '../files/paths.ts';
import { readText } from '../files/read-text.ts';

export type KeyPath = readonly PropertyKey[];

/** A YAML or JSON file that can say on which line each of its values stands. */
export class YamlFile {
  readonly document: Document;
  readonly text: string;
  private readonly lines = new LineCounter();

  constructor(readonly file: string) {
    this.text = readText(file, LIMITS.suiteFileBytes);
    this.document = parseDocument(this.text, {
      lineCounter: this.lines,
      intAsBigInt: true,
      merge: true,
      prettyErrors: false,
    });
    const [problem] = [...this.document.errors, ...this.document.warnings];
    if (problem) throw this.errorAtOffset(problem.pos[0], `${problem.message}.\n${syntaxFix(problem.code)}`);
  }

  /** `isText` marks the places where `42` or `true` is meant as the text that was typed. */
  read(isText: (keys: KeyPath) => boolean): Json {
    try {
      this.settleScalars(this.document.contents, [], isText);
      const value: Json = this.document.toJS({ maxAliasCount: LIMITS.yamlAliases });
      if (nestsTooDeep(value)) throw new RangeError();
      return value;
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (error instanceof RangeError) throw this.error([], TOO_DEEP);
      throw this.aliasError(error);
    }
  }

  error(keys: KeyPath, message: string): InputError {
    for (let depth = keys.length; depth > 0; depth--) {
      const parent = this.document.getIn(keys.slice(0, depth - 1), true);
      const pair =
        isMap(parent) && parent.items.find(({ key }) => isScalar(key) && String(key.value) === keys[depth - 1]);
      const node = pair ? pair.key : this.document.getIn(keys.slice(0, depth), true);
      if (isNode(node) && node.range) return this.errorAtOffset(node.range[0], message);
    }
    return this.errorAtOffset(0, message);
  }

  private errorAtOffset(offset: number, message: string): InputError {
    return new InputError(`${shownPath(this.file)}:${this.lines.linePos(offset).line || 1}: ${message}`);
  }

  private aliasError(error: unknown): InputError {
    let unresolved: InputError | undefined;
    visit(this.document, {
      Alias: (_key, alias) => {
        if (alias.resolve(this.document)) return;
        const message = `no anchor is named "${alias.source}".\nIf this is text that starts with *, put it in quotes.`;
        unresolved ??= this.errorAtOffset(alias.range?.[0] ?? 0, message);
      },
    });
    const excessive = `aliases expand more than ${LIMITS.yamlAliases} times.\nWrite the values out.`;
    return unresolved ?? this.error([], /alias count/i.test(messageOf(error)) ? excessive : `${messageOf(error)}.`);
  }

  private settleScalars(node: unknown, keys: KeyPath, isText: (keys: KeyPath) => boolean): void {
    if (isScalar(node)) {
      if (typeof node.value === 'string' || node.value instanceof Object) return;
      if (node.source && isText(keys)) node.value = node.source;
      else if (typeof node.value === 'bigint') node.value = exactInteger(String(node.value));
      else if (typeof node.value === 'number' && !Number.isFinite(node.value)) {
        throw this.error(keys, `${node.source} is not a number that JSON can carry.\nPut it in quotes.`);
      }
    } else if (isMap(node)) {
      for (const { key, value } of node.items)
        this.settleScalars(value, [...keys, String(isScalar(key) ? key.value : key)], isText);
    } else if (isNode(node) && 'items' in node) {
      for (const [index, item] of node.items.entries()) this.settleScalars(item, [...keys, index], isText);
    }
  }
}

const TOO_DEEP = `values nest more than ${LIMITS.nesting} deep.\nFlatten them.`;

function syntaxFix(code: string): string {
  const fixes: Record<string, string> = {
    DUPLICATE_KEY: 'Remove one of the two.',
    MULTIPLE_DOCS: 'Put each document in a file of its own.',
    TAB_AS_INDENT: 'Indent with spaces.',
    RESOURCE_EXHAUSTION: `Here ${TOO_DEEP}`,
  };
  return fixes[code] ?? 'Check the indentation and brackets here, and put text with : # or ! in quotes.';
}
