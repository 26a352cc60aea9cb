import { unique } from '../../core/lists.ts';

/** Values that a tool's code seems to compare an argument with. */
export interface Clues {
  texts: string[];
  numbers: number[];
  /** The sources of regular expressions. */
  patterns?: string[];
  /** Whether it spells out the form of a time of day. */
  readsTimes?: boolean;
}

const QUOTED = /"([^"\n\\]*)"|'([^'\n\\]*)'/g;
const LITERAL_NUMBER = /(?<![\w.-])\d[\d_]*(?:\.\d+)?(?![\w.])/g;
const IMPORT = /^\s*(?:import|from)\b.*$/gm;
const DEFINITION = /^(?:(?:export|async|const|let|def|function|class)\s+)*(\w+)/;
const KEY_OR_BRACKET = /"([^"\n]*)"\s*(:?)|'([^'\n]*)'\s*(:?)|(\w+)\s*(:)|[[\]{}()]/g;
const FIELD = /["']?(\w+)["']?\s*[:=]\s*("[^"\n]*"|'[^'\n]*'|\[[^[\]{}]*\])/g;
const PATTERN = /(?<=[(=:,>]\s*|return )\/((?:[^/\\\n]|\\.)+)\/|"([^"\n]*)"|'([^'\n]*)'/g;
const RECORD = /^.*\{[^{}]*\}/gm;
const MAX_TEXT = 30;

const plain = (name: string): string => name.toLowerCase().replaceAll('_', '').replace(/s$/, '');

/** Whether a parameter and a key may name the same thing, as `bookingId` and `id` do. */
export const areAlike = (name: string, key: string): boolean =>
  plain(name) !== '' && plain(key) !== '' && (plain(name).endsWith(plain(key)) || plain(key).endsWith(plain(name)));

/** A sentence is a message, and a brace marks a template. */
export const isDatum = (value: unknown): value is string =>
  typeof value === 'string' && value.length <= MAX_TEXT && /^[\p{L}\p{N}][^{}]*(?<![.:!? ])$/u.test(value);

/** Reads Python and TypeScript alike, by their layout alone. A wrong guess only costs a call. */
export class SourceClues {
  /** The top-level statements, each with the name that it defines. */
  private readonly blocks: { name: string; code: string }[];
  private readonly found = new Map<string, Clues>();
  private readonly neighbours = new Map<string, string[]>();

  constructor(sources: string[]) {
    const statements = sources.flatMap((source) => source.replaceAll(IMPORT, '').split(/^(?=\w)/m));
    this.blocks = statements.map((code) => ({ name: DEFINITION.exec(code)?.[1] ?? '', code }));
  }

  /** Every text in quotes, messages too. */
  get quoted(): string[] {
    return this.blocks.flatMap(({ code }) => quotedIn(code));
  }

  get all(): Clues {
    return literalsIn(this.blocks.map(({ code }) => code).join('\n'));
  }

  /** The other texts of the records that hold this one, such as an account's postcode. A record is a line, or a flat map. */
  beside(text: string): string[] {
    const others = this.neighbours.get(text) ?? this.searchRecords(text);
    this.neighbours.set(text, others);
    return others;
  }

  private searchRecords(text: string): string[] {
    const othersIn = (recordsOf: (code: string) => string[]) =>
      this.blocks
        .flatMap(({ code }) => recordsOf(code))
        .filter((record) => record.includes(`"${text}"`) || record.includes(`'${text}'`))
        .flatMap((record) => literalsIn(record).texts)
        .filter((other) => other !== text);
    const inLine = othersIn((code) => code.split('\n'));
    return inLine.length > 0 ? inLine : othersIn((code) => code.match(RECORD) ?? []);
  }

  /** The keys of the tables that the argument is looked up in, or else whatever the tool's code holds. */
  of(tool: string, parameter: string): Clues {
    const key = `${tool} ${parameter}`;
    const clues = this.found.get(key) ?? this.search(tool, parameter);
    this.found.set(key, clues);
    return clues;
  }

  private search(tool: string, parameter: string): Clues {
    const used = new Set(
      this.blocks.filter(
        ({ name, code }) => name === tool || code.includes(`name: '${tool}'`) || code.includes(`name: "${tool}"`),
      ),
    );
    for (const { code } of used) {
      const words = new Set(code.match(/\w+/g));
      for (const block of this.blocks) if (words.has(block.name) && !/Agent\(/.test(block.code)) used.add(block);
    }
    const code = [...used].map((block) => block.code).join('\n');
    const lines = code
      .split('\n')
      .map((line): string[] => line.match(/\w+/g) ?? [])
      .filter((words) => words.includes(parameter));
    const stem = parameter.toLowerCase().replace(/(_?(id|name|code|key)|y|s)$/, '');
    const tables = [...used]
      .map(({ name, code: text }) => ({ name, keys: keysOfTable(text) }))
      .filter(({ keys }) => keys.length > 0);
    const near = tables.filter(
      ({ name }) =>
        (stem.length > 2 && name.toLowerCase().includes(stem)) || lines.some((words) => words.includes(name)),
    );
    const { texts, numbers } = literalsIn(code);
    const limits = literalsIn(
      code
        .split('\n')
        .filter((line) => /[<>]/.test(line) && line.match(/\w+/g)?.includes(parameter))
        .join('\n'),
    ).numbers;
    const keys = tables.flatMap((table) => table.keys);
    const likely = unique([...near.flatMap((table) => table.keys), ...this.valuesOfFields(parameter)]);
    const others = unique([...keys, ...texts]);

    return {
      texts: favoured(likely, others, 3),
      numbers: favoured(limits, numbers, 1),
      patterns: patternsIn(code),
      readsTimes: /HH:MM|%H:%M/i.test(code),
    };
  }

  /** What records hold in a field of a like name, in the code or in a file of data. */
  private valuesOfFields(parameter: string): string[] {
    return this.blocks
      .filter(({ code }) => !/(Agent|Tool)\(/.test(code))
      .flatMap(({ code }) => [...code.matchAll(FIELD)])
      .filter(([, key = '']) => areAlike(parameter, key))
      .flatMap(([, , value = '']) => quotedIn(value))
      .filter(isDatum);
  }
}

/** A list from which the likely values are drawn that many times as often as the rest, since a guess may be wrong. */
function favoured<Value>(likely: Value[], others: Value[], odds: number): Value[] {
  const copies = Math.ceil((odds * others.length) / Math.max(1, likely.length)) || 1;
  return [...Array.from({ length: copies }, () => likely).flat(), ...others];
}

const quotedIn = (code: string): string[] =>
  [...code.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? '');

const patternsIn = (code: string): string[] =>
  unique([...code.matchAll(PATTERN)].map((groups) => groups.slice(1).join(''))).filter((text) =>
    /(\\[dw]|\[[^\]]*\w-\w[^\]]*\])/.test(text),
  );

function literalsIn(code: string): Clues {
  const quoted = [...code.matchAll(QUOTED)];
  // What stands before a colon or in an index is the name of a field.
  const values = quoted.filter(
    ({ 0: whole, index }) => !/^(\s*:|\](?!\s*[,)]))/.test(code.slice(index + whole.length, index + whole.length + 3)),
  );
  const numbers = [...code.matchAll(LITERAL_NUMBER)].map(([digits]) => Number(digits.replaceAll('_', '')));
  return {
    texts: unique(values.map(([, double, single]) => double ?? single).filter(isDatum)),
    numbers: unique(numbers.filter((number) => number < Number.MAX_SAFE_INTEGER)),
  };
}

/** The outermost keys of a map, or the texts of a list, that a statement assigns. */
function keysOfTable(statement: string): string[] {
  const literal = /^[^=(\n]*=\s*(?:new (?:Set|Map)(?:<.*>)?\(|\w*set\()?([[{(][\s\S]*)/.exec(statement)?.[1] ?? '';
  const found: { text: string; isKey: boolean }[] = [];
  let depth = 0;
  for (const [token, ...groups] of literal.matchAll(KEY_OR_BRACKET)) {
    const [text, colon] = groups.filter((group) => group !== undefined);
    if (text === undefined) depth += '[{('.includes(token) ? 1 : -1;
    else if (depth === 1) found.push({ text, isKey: colon === ':' });
    if (depth === 0) break;
  }
  const keys = found.some(({ isKey }) => isKey) ? found.filter(({ isKey }) => isKey) : found;
  return /^\(.*=>/.test(literal) ? [] : keys.map(({ text }) => text).filter(isDatum);
}
