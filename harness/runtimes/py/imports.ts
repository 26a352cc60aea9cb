export interface Import {
  /** The number of leading dots. */
  level: number;
  module: string[];
  /** What `from … import` takes from the module. Each may be a module too. */
  names: string[];
  /** Set when the file loads without it: under `try`, `if TYPE_CHECKING` or `if __name__ == …`. */
  optional: boolean;
}

const TEXT_OR_COMMENT = /("""|''')(?:\\[\s\S]|[^\\])*?\1|(["'])(?:\\[\s\S]|[^\\\n])*?\2|#.*/g;
const OPTIONAL_BLOCK = /^(try\s*:|except\b|if\s+(\w+\.)?TYPE_CHECKING\b|if\s+__name__\s*==)/;
const FROM = /^from\b\s*(\.*)\s*([\p{ID_Continue}.]*?)\s*\bimport\b(.*)/u;

/** The import statements of a Python file, found without running it. */
export function importsIn(source: string): Import[] {
  const lines = source
    .replace(TEXT_OR_COMMENT, '')
    .replace(/\\\r?\n/g, ' ')
    .replace(/\bimport\s*\(([^)]*)\)/g, (_all, names: string) => `import ${names.replace(/\s+/g, ' ')}`)
    .split('\n')
    .filter((line) => line.trim());
  let optionalIndent: number | undefined;
  return lines.flatMap((line) => {
    const indent = line.search(/\S/);
    if (optionalIndent !== undefined && indent <= optionalIndent) optionalIndent = undefined;
    if (OPTIONAL_BLOCK.test(line.trim())) optionalIndent ??= indent;
    return line.split(/[;:]/).flatMap((statement) => importsOf(statement.trim(), optionalIndent !== undefined));
  });
}

function importsOf(statement: string, optional: boolean): Import[] {
  const [isFrom, dots = '', module = '', names = ''] = FROM.exec(statement) ?? [];
  if (isFrom)
    return [{ level: dots.length, module: module.split('.').filter(Boolean), names: namesIn(names), optional }];
  const modules = namesIn(/^import\s(.*)/.exec(statement)?.[1] ?? '');
  return modules.map((each) => ({ level: 0, module: each.split('.'), names: [], optional }));
}

const namesIn = (list: string): string[] =>
  list.split(',').flatMap((item) => /[\p{ID_Continue}.]+/u.exec(item)?.[0] ?? []);
