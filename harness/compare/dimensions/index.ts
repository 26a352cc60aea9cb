import { isSentOver } from '../../trace/steps.ts';
import type { Step } from '../../trace/trace.ts';
import type { Dimension } from '../dimension.ts';
import { artifacts } from './artifacts.ts';
import { authors } from './authors.ts';
import { confirmations } from './confirmations.ts';
import { content } from './content.ts';
import { errors } from './errors.ts';
import { modelRequests } from './model-requests.ts';
import { other } from './other.ts';
import { outcome } from './outcome.ts';
import { responses } from './responses.ts';
import { serviceRequests } from './service-requests.ts';
import { signals } from './signals.ts';
import { state } from './state.ts';
import { tables } from './tables.ts';
import { taskStates } from './task-states.ts';
import { toolCalls } from './tool-calls.ts';
import { toolResults } from './tool-results.ts';
import { transfers } from './transfers.ts';
import { widgets } from './widgets.ts';
import { workflow } from './workflow.ts';

/** A step belongs to the first that owns it. Model requests come last, because they ask what the others reported. */
export const DIMENSIONS: Dimension[] = [
  outcome,
  authors,
  transfers,
  confirmations,
  signals,
  toolCalls,
  toolResults,
  content,
  widgets,
  taskStates,
  state,
  artifacts,
  errors,
  workflow,
  serviceRequests,
  responses,
  tables,
  other,
  modelRequests,
];

export function dimensionOf(step: Step): Dimension {
  const owner = DIMENSIONS.find(({ owns }) => owns?.(step)) ?? other;
  // What an A2A task carries is judged like any text, call or result, but it is the task that differs.
  return isSentOver(step, 'a2a') ? { ...owner, name: taskStates.name } : owner;
}
