import { changing, events } from './faults.ts';

/** Gives a tool's labelled row another value, at a pointer such as `deleted/events/0`. */
export const answering = (tool, pointer, value) =>
  changing((run) => {
    const keys = pointer.split('/');
    const last = keys.pop();
    for (const { functionResponse } of events(run).flatMap(({ content }) => content?.parts ?? [])) {
      const holder = functionResponse?.name === tool && keys.reduce((at, key) => at?.[key], functionResponse.response);
      if (holder && last in holder) holder[last] = value;
    }
  });
