import { CONFIRMATION_CALL } from '../../core/framework-calls.ts';
import { asText } from '../../core/json.ts';
import { isPauseResponse } from '../../trace/framework.ts';
import type { Dimension } from '../dimension.ts';

export const confirmations: Dimension = {
  name: 'confirmations',
  owns: (step) =>
    step.kind === 'confirmation' || step.kind === 'run-end' || step.name === CONFIRMATION_CALL || isPauseResponse(step),
  isWording: (change) =>
    /^(\/toolConfirmation)?\/hint$/.test(change.pointer) &&
    [change.reference, change.candidate].every((hint) =>
      asText(hint).startsWith('Please approve or reject the tool call'),
    ),
};
