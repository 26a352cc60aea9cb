const MESSAGE = '{"parts": [{"text": "Hello"}]}';
const CALL = '{"name": "my_tool", "args": {"city": "Oslo"}}';

/** The fields of an eval file that are read, each as it should be written. */
export const EXAMPLES = {
  evalCases: '"eval_cases": [{"eval_id": "greeting", "conversation": […]}]',
  evalId: '"eval_id": "greeting"',
  conversation: `"conversation": [{"user_content": ${MESSAGE}}]`,
  conversationScenario: '"conversation_scenario": {…}',
  sessionInput: '"session_input": {"state": {"owner": "kim"}}',
  state: '"state": {"owner": "kim"}',
  creationTimestamp: '"creation_timestamp": 1750000000',
  userContent: `"user_content": ${MESSAGE}`,
  finalResponse: `"final_response": ${MESSAGE}`,
  intermediateData: `"intermediate_data": {"tool_uses": [${CALL}]}`,
  toolUses: `"tool_uses": [${CALL}]`,
  intermediateResponses: '"intermediate_responses": [["my_agent", [{"text": "Hello"}]]]',
  invocationEvents: `"invocation_events": [{"author": "my_agent", "content": ${MESSAGE}}]`,
  author: '"author": "my_agent"',
  content: `"content": ${MESSAGE}`,
  parts: '"parts": [{"text": "Hello"}]',
  text: '"text": "Hello"',
  functionCall: `"function_call": ${CALL}`,
  functionResponse: '"function_response": {"name": "my_tool", "response": {"status": "done"}}',
  name: '"name": "my_tool"',
  args: '"args": {"city": "Oslo"}',
  response: '"response": {"status": "done"}',

  // The old list form.
  data: '{"name": "greeting", "data": [{"query": "Hello", "reference": "Hi."}]}',
  initialSession: '"initial_session": {"state": {"owner": "kim"}}',
  query: '{"query": "Hello", "reference": "Hi."}',
  reference: '"reference": "Hi."',
  expectedToolUse: '"expected_tool_use": [{"tool_name": "my_tool", "tool_input": {"city": "Oslo"}}]',
  toolName: '"tool_name": "my_tool"',
  toolInput: '"tool_input": {"city": "Oslo"}',
  expectedIntermediateAgentResponses:
    '"expected_intermediate_agent_responses": [{"author": "my_agent", "text": "Hi."}]',
};

export type FieldName = keyof typeof EXAMPLES;
