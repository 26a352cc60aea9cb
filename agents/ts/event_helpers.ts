import {
  createEvent,
  type Event,
  FunctionTool,
  findEventByFunctionCallId,
  findEventByLastFunctionResponseId,
  getAskUserConfirmationFunctionCalls,
  getFunctionCalls,
  getFunctionResponses,
  getPendingUserInputRequests,
  getUserInputRequests,
  hasThoughts,
  hasTrailingCodeExecutionResult,
  isFinalResponse,
  LlmAgent,
  pruneThoughts,
  requiresUserInput,
  stringifyContent,
  toStructuredEvents,
} from '@google/adk';
import { z } from 'zod';

const eventOf = (fields: object): Event => createEvent({ author: 'clerk', ...structuredClone(fields) });

const readEvent = new FunctionTool({
  name: 'read_event',
  description: 'Says what a client can read from one event.',
  parameters: z.object({ title: z.string(), event: z.looseObject({}) }),
  execute: ({ title, event: fields }) => {
    const event = eventOf(fields);
    const pruned = pruneThoughts(event).content;
    const facts = {
      final: isFinalResponse(event),
      calls: getFunctionCalls(event).length > 0,
      results: getFunctionResponses(event).length > 0,
      endsOnCodeResult: hasTrailingCodeExecutionResult(event),
      thoughts: hasThoughts(event),
      needsInput: requiresUserInput(event),
    };
    return {
      [title]: {
        facts: Object.entries(facts).flatMap(([fact, holds]) => (holds ? [fact] : [])),
        text: stringifyContent(event),
        pruned: pruned ? [pruned.role, pruned.parts?.length ?? null] : null,
        steps: toStructuredEvents(event).map((step) =>
          'error' in step ? { ...step, error: step.error.message } : step,
        ),
        requests: getUserInputRequests(event),
        confirmations: getAskUserConfirmationFunctionCalls(event).map(({ id }) => id),
      },
    };
  },
});

const readHistory = new FunctionTool({
  name: 'read_history',
  description: 'Finds the open requests and the calls among events.',
  parameters: z.object({ title: z.string(), events: z.array(z.looseObject({})) }),
  execute: ({ title, events: rows }) => {
    const events = rows.map((fields, index) => eventOf({ id: `e${index}`, ...fields }));
    return {
      [title]: {
        pending: getPendingUserInputRequests(events).map(({ interruptId }) => interruptId),
        answeredLast: findEventByLastFunctionResponseId(events)?.id ?? null,
        firstCallIn: findEventByFunctionCallId(events, 'c1')?.id ?? null,
      },
    };
  },
});

export const rootAgent = new LlmAgent({
  name: 'reader',
  model: 'gemini-2.5-flash',
  instruction: 'Read the events.',
  tools: [readEvent, readHistory],
});
