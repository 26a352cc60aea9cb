import { LlmAgent, SequentialAgent, Workflow } from '@google/adk';

const gardener = new LlmAgent({ name: 'gardener', model: 'gemini-2.5-flash', instruction: 'Water the beds.' });

const chores = new SequentialAgent({ name: 'chores', subAgents: [gardener] });

const guide = new LlmAgent({ name: 'guide', model: 'gemini-2.5-flash', instruction: 'Answer the visitor.' });

export const rootAgent = new Workflow({ name: 'garden', edges: [['START', chores, guide]] });
