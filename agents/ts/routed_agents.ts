import { LlmAgent, RoutedAgent } from '@google/adk';

export const rootAgent = new RoutedAgent({
  name: 'reception',
  agents: ['day', 'night'].map(
    (name) => new LlmAgent({ name, model: 'gemini-2.5-flash', instruction: `Work the ${name} shift.` }),
  ),
  router: (_agents, { session }) => String(session.state.shift),
});
