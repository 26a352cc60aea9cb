import { parseAst } from 'rolldown/parseAst';
import type { ESTree } from 'rolldown/utils';

export type Node = ESTree.Node;

/** A node with everything around it, the outermost first. */
export interface Place {
  node: Node;
  ancestors: Node[];
}

/** Every node of a module in source order, without the helpers and enums that its compiler wrote. */
export function placesIn(code: string): Place[] {
  const places: Place[] = [];
  const visit = (node: Node, ancestors: Node[]) => {
    if (isCompilers(node, code)) return;
    places.push({ node, ancestors });
    const below = [...ancestors, node];
    for (const child of Object.values(node).flat()) if (isNode(child)) visit(child, below);
  };
  visit(parseAst(code), []);
  return places.sort((a, b) => a.node.start - b.node.start);
}

const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && 'type' in value && 'start' in value;

const HELPER = /^(var __\w+ =|__name\(|(\w+ = )*__decorateClass\(|const require = )/;
const ENUM = /^var (\w+) = \/\* @__PURE__ \*\/ \(\(\1\d+\) => \{/;

const isCompilers = (node: Node, code: string): boolean =>
  (node.type === 'VariableDeclaration' || node.type === 'ExpressionStatement') &&
  [HELPER, ENUM].some((pattern) => pattern.test(textOf(node, code)));

export const textOf = ({ start, end }: Node, code: string): string => code.slice(start, end);

export const lineAt = (code: string, offset: number): number => code.slice(0, offset).split('\n').length;

export const isFunction = (node: Node): node is ESTree.Function | ESTree.ArrowFunctionExpression =>
  node.type === 'FunctionDeclaration' || node.type === 'FunctionExpression' || node.type === 'ArrowFunctionExpression';

/** The names of the classes, methods, functions and variables that lead to a node, such as `Runner`, `runAsync`. */
export function namesOf({ node, ancestors }: Place, code: string): string[] {
  const path = [...ancestors, node];
  const names = path.flatMap((each, index) => {
    if (each.type === 'MethodDefinition') return textOf(each.key, code);
    if (each.type === 'FunctionDeclaration' || each.type === 'ClassDeclaration') return each.id?.name ?? [];
    // The compiler wraps a function that it names, and turns a decorated class into a variable.
    const next = path[index + 1];
    const value = next && textOf(next, code).startsWith('__name(') ? path[index + 2] : next;
    if (!value || !(isFunction(value) || value.type === 'ClassExpression')) return [];
    if (each.type === 'VariableDeclarator') return textOf(each.id, code);
    return each.type === 'Property' ? textOf(each.key, code) : [];
  });
  return names.map((name) => name.replace(/^_(?=[A-Z])/, ''));
}
