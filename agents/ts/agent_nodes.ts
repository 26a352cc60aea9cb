import { LlmAgent, Workflow } from '@google/adk';

const toFrench = new LlmAgent({ name: 'to_french', model: 'gemini-2.5-flash', instruction: 'Say it in French.' });
const toDutch = new LlmAgent({ name: 'to_dutch', model: 'gemini-2.5-flash', instruction: 'Say it in Dutch.' });

export const rootAgent = new Workflow({ name: 'translators', edges: [['START', toFrench, toDutch]] });
