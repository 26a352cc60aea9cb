import { node, RequestInput, Workflow } from '@google/adk';
import { type Schema, Type } from '@google/genai';

const order: Schema = {
  type: Type.OBJECT,
  title: undefined,
  propertyOrdering: ['size', 'day'],
  minProperties: '1',
  maxProperties: '6',
  properties: {
    size: { type: Type.INTEGER, format: 'enum', enum: ['1', '2', ' ', 'many'], example: 1 },
    rate: { type: Type.NUMBER, enum: ['0.5'] },
    day: { type: Type.STRING, format: 'date', nullable: true, minLength: '8', maxLength: '10' },
    grade: { type: Type.STRING, enum: ['1'] },
    flags: { type: Type.ARRAY, items: { type: Type.BOOLEAN }, minItems: '1', maxItems: '2' },
    gift: { anyOf: [{ type: Type.STRING }, { type: Type.NULL }] },
  },
};

const takeOrder = node(
  function* () {
    yield new RequestInput({ message: 'What would you like?', responseSchema: order });
  },
  { name: 'take_order' },
);

export const rootAgent = new Workflow({ name: 'bakery', edges: [['START', takeOrder]] });
