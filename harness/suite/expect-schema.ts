import { z } from 'zod';
import { isObject, type Json } from '../core/json.ts';
import { OPERATORS, type Operator, RULE_NAMES, type RuleName } from '../core/rules.ts';
import { suggestion } from '../core/suggestion.ts';
import { itemKeyProblem } from './expect-items.ts';
import { anyValue, strictMap } from './schema-parts.ts';

const isOperatorMap = (value: Json) => isObject(value) && Object.keys(value).some((key) => key.startsWith('$'));

/** Refuses a rule that could never hold, which would otherwise be reported as a fault of both runtimes. */
function rule(name: RuleName) {
  const [form, fits] = formOf(name);
  return anyValue
    .superRefine((value, context) => {
      const problem =
        fits(value) || isOperatorMap(value)
          ? (operatorProblem(value) ?? itemKeyProblem(name, value))
          : `must be ${form}`;
      if (problem) context.addIssue({ code: 'custom', message: problem });
    })
    .optional();
}

function formOf(name: RuleName): [string, (value: Json) => boolean] {
  if (name === 'state') return ['a map', isObject];
  if (name === 'finalText' || name === 'outcome' || name === 'wire')
    return ['text', (value) => typeof value === 'string'];
  return ['a list', Array.isArray];
}

const OPERANDS: Partial<Record<Operator, [string, (operand: unknown) => boolean]>> = {
  $all: ['a list', Array.isArray],
  $anyOrder: ['a list', Array.isArray],
  $count: ['a whole number', Number.isInteger],
  $absent: ['true or false', (operand) => typeof operand === 'boolean'],
};

function operatorProblem(value: Json | undefined): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, item] of Object.entries(value)) {
    if (key === '$exactly') continue;
    if (key.startsWith('$') && !OPERATORS.includes(key as Operator)) {
      return `uses the unknown operator "${key}". ${suggestion(key, OPERATORS) ?? ''} The operators are ${OPERATORS.join(', ')}`;
    }
    const operand = key.startsWith('$') ? OPERANDS[key as Operator] : undefined;
    const problem = operand && !operand[1](item) ? `must give ${key} ${operand[0]}` : operatorProblem(item);
    if (problem) return problem;
  }
  return undefined;
}

const rules = Object.fromEntries(RULE_NAMES.map((name) => [name, rule(name)])) as Record<
  RuleName,
  ReturnType<typeof rule>
>;

export const expectSchema = strictMap({
  ...rules,
  turns: z.record(z.string(), strictMap(rules)).optional().describe('Rules for single turns, by their number from 1.'),
});
