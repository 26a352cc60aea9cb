import { lineAt, type Node, namesOf, type Place, placesIn, textOf } from '../measure/syntax.ts';
import { isDiagnostic } from './diagnostics.ts';

/** Text that takes the place of the code between two offsets. */
interface Edit {
  start: number;
  end: number;
  text: string;
}

export interface Mutant extends Edit {
  /** `FILE:LINE:COLUMN:OPERATOR`, with the file's path from `dist/esm`. */
  id: string;
  file: string;
  /** The classes and functions around it. */
  names: string[];
  /** The offset that a run must reach for the change to matter. */
  site: number;
  change: string;
  /** Whether the code that it changes only logs or traces. */
  diagnostic: boolean;
}

type Operator = (place: Place, code: string) => Edit | undefined;

const replace = ({ start, end }: Node, text: string): Edit => ({ start, end, text });

/** Negating a whole condition is the job of one operator, so that no mutant occurs twice. */
const isCondition = ({ node, ancestors }: Place): boolean => {
  const parent = ancestors.at(-1);
  return (parent?.type === 'IfStatement' || parent?.type === 'ConditionalExpression') && parent.test === node;
};

/** The compiler spells out `?.` and `??` as conditions that nobody wrote. */
function isSpeltOut({ node, ancestors }: Place, code: string): boolean {
  const parent = ancestors.at(-1);
  if (parent?.type !== 'ConditionalExpression' || parent.test !== node || node.type !== 'BinaryExpression')
    return false;
  if (textOf(node.right, code) !== 'null') return false;
  const [tested, chosen] = [node.left.type === 'AssignmentExpression' ? node.left.left : node.left, parent.consequent];
  return textOf(chosen, code) === (node.operator === '==' ? 'void 0' : textOf(tested, code));
}

const swapping =
  (swaps: Record<string, string>): Operator =>
  ({ node }, code) => {
    if (node.type !== 'BinaryExpression' && node.type !== 'LogicalExpression') return undefined;
    const other = swaps[node.operator];
    if (other === undefined) return undefined;
    // `&&` and `||` differ in precedence, and the swap must not regroup their neighbours.
    if (node.type === 'LogicalExpression')
      return replace(node, `((${textOf(node.left, code)}) ${other} (${textOf(node.right, code)}))`);
    const between = code.slice(node.left.end, node.right.start).replace(node.operator, other);
    return replace(node, code.slice(node.start, node.left.end) + between + code.slice(node.right.start, node.end));
  };

const isText = (node: Node): boolean =>
  node.type === 'TemplateLiteral' ||
  (node.type === 'Literal' && typeof node.value === 'string') ||
  (node.type === 'BinaryExpression' && (isText(node.left) || isText(node.right)));

const REMOVABLE = ['ExpressionStatement', 'ThrowStatement', 'BreakStatement', 'ContinueStatement'];

const OPERATORS: Record<string, Operator> = {
  negate: (place, code) =>
    isCondition(place) && !isSpeltOut(place, code) ? replace(place.node, `!(${textOf(place.node, code)})`) : undefined,
  equality: (place, code) =>
    isCondition(place) ? undefined : swapping({ '===': '!==', '!==': '===', '==': '!=', '!=': '==' })(place, code),
  boundary: swapping({ '<': '<=', '<=': '<', '>': '>=', '>=': '>' }),
  logic: swapping({ '&&': '||', '||': '&&' }),
  arithmetic: (place, code) =>
    isText(place.node) ? undefined : swapping({ '+': '-', '-': '+', '*': '/', '/': '*' })(place, code),
  boolean: (place) =>
    place.node.type === 'Literal' && typeof place.node.value === 'boolean' && !isCondition(place)
      ? replace(place.node, String(!place.node.value))
      : undefined,
  statement: ({ node, ancestors }, code) => {
    const parent = ancestors.at(-1);
    const endsFunction = ancestors.at(-2)?.type.includes('Function') && parent?.type === 'BlockStatement';
    const isEarlyReturn = node.type === 'ReturnStatement' && !endsFunction;
    // Without `super()` no object can be made, which any run would show.
    const removable = (REMOVABLE.includes(node.type) || isEarlyReturn) && !textOf(node, code).startsWith('super(');
    return removable ? replace(node, ';') : undefined;
  },
  property: ({ node, ancestors }) =>
    node.type === 'Property' && ancestors.at(-1)?.type === 'ObjectExpression' ? replace(node, '...{}') : undefined,
};

/** Every change that the operators can make to a module. */
export function mutantsOf(file: string, code: string): Mutant[] {
  return placesIn(code).flatMap((place) =>
    Object.entries(OPERATORS).flatMap(([operator, editOf]) => {
      const edit = editOf(place, code);
      if (!edit) return [];
      const { node } = place;
      // The parts of `a && b && c` start at one place, but their right sides do not.
      const at = node.type === 'LogicalExpression' || node.type === 'BinaryExpression' ? node.right.start : node.start;
      const isRemoval = operator === 'statement' || operator === 'property';
      return {
        ...edit,
        id: `${file}:${lineAt(code, at)}:${at - code.lastIndexOf('\n', at)}:${operator}`,
        file,
        names: namesOf(place, code),
        site: node.start,
        change: `${inOneLine(textOf(node, code))}  →  ${isRemoval ? '(removed)' : inOneLine(edit.text)}`,
        diagnostic: isDiagnostic(place, code),
      };
    }),
  );
}

export const applied = (code: string, { start, end, text }: Edit): string =>
  code.slice(0, start) + text + code.slice(end);

function inOneLine(code: string): string {
  const line = code.replaceAll(/\s+/g, ' ');
  return line.length > 160 ? `${line.slice(0, 100)} … ${line.slice(-55)}` : line;
}
