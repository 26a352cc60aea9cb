/** adk-python writes `a@1/b@2` and adk-js `a.b@2`. Only run numbers above 1 carry information. */
export function respellNodePath(path: string): string {
  return path
    .split(/[/.]/)
    .map((segment) => segment.replace(/@1$/, ''))
    .join('/');
}

export const withoutRunNumbers = (node: string): string => (node.includes('@') ? node.replaceAll(/@[^/]*/g, '') : node);

export const nodeNames = (node: string): string[] => withoutRunNumbers(node).split('/');

/** Only adk-python begins the path inside a node tool with the calling agent's, and the label of its call. */
export const withoutCaller = (node: string): string => node.replace(/^.*\/([^/]*)@‹[^/]*›/, '$1');
