import { isFunction, type Node, type Place, textOf } from '../measure/syntax.ts';

const DIAGNOSTIC_CALL =
  /^(?:(?:this\.)?logger\d*\.\w+|console\.\w+|trace[A-Z]\w*|tracer\.startSpan|\w*[sS]pan\.(?:end|set\w+|addEvent|recordException))$/;

/** Whether code is part of a call that logs or traces, or of an `if` that guards nothing else. */
export function isDiagnostic({ node, ancestors }: Place, code: string): boolean {
  const path = [...ancestors, node];
  // A function that is handed to such a call may do real work.
  return path.slice(path.findLastIndex(isFunction) + 1).some((each) => onlyReports(each, code));
}

function onlyReports(node: Node, code: string): boolean {
  switch (node.type) {
    case 'CallExpression':
      return DIAGNOSTIC_CALL.test(textOf(node.callee, code));
    case 'ExpressionStatement':
      return onlyReports(node.expression, code);
    case 'BlockStatement':
      return node.body.length > 0 && node.body.every((each) => onlyReports(each, code));
    case 'IfStatement':
      return onlyReports(node.consequent, code) && (!node.alternate || onlyReports(node.alternate, code));
    default:
      return false;
  }
}
