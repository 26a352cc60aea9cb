import { fromPointer, type JsonObject } from '../core/json.ts';
import type { Outline } from '../core/outline.ts';
import { isBuiltIn } from '../trace/framework.ts';
import { type Change, changesBetween, onBothSides } from './changes.ts';

/** Where two agents' names, descriptions, instructions or tools differ. */
export function compareOutlines(reference: Outline, candidate: Outline): Change[] {
  // The frameworks word their own tools, and add some of them by themselves.
  return changesBetween(declaredIn(reference), declaredIn(candidate)).filter((change) => {
    const [, field, tool = ''] = fromPointer(change.pointer);
    return (
      field !== 'tools' || !(tool === 'finish_task' || (onBothSides(change) && isBuiltIn(tool, reference, candidate)))
    );
  });
}

function declaredIn({ members }: Outline): JsonObject {
  return Object.fromEntries(
    Object.entries(members).map(([name, { description, instruction, tools, children }]) => [
      name,
      {
        description,
        instruction,
        tools: Object.fromEntries(Object.entries(tools).map(([tool, { description }]) => [tool, description])),
        children: children.toSorted(),
      },
    ]),
  );
}
