// Reads specs and calls operations without declaring them to the model, as a program that makes its own tools would.

import {
  type AuthCredential,
  type Context,
  LlmAgent,
  OpenAPIToolset,
  OpenApiSpecParser,
  OperationParser,
  type ParsedOperation,
  RestApiTool,
} from '@google/adk';
import { rowsTool } from './support/labelled-rows.ts';

type Spec = Parameters<OpenApiSpecParser['parse']>[0];

interface Row {
  spec?: Spec;
  text?: string;
  format?: 'json' | 'yaml';
  only?: string[];
  keep_names?: boolean;
  operation: ParsedOperation['operation'];
  method?: string;
  path?: string;
  base?: string;
  args?: Record<string, unknown>;
  scheme?: ParsedOperation['authScheme'];
  credential?: AuthCredential;
}

const optionsOf = ({ keep_names }: Row) => (keep_names ? { preservePropertyNames: true } : undefined);

const parametersOf = (parameters: ParsedOperation['parameters']) =>
  Object.fromEntries(
    parameters.map(
      ({ name, originalName, paramLocation, required, description, paramSchema: { description: _, ...schema } }) => [
        name,
        { original: originalName, in: paramLocation, required, description: description ?? '', schema },
      ],
    ),
  );

const parseSpec = (row: Row) =>
  new OpenApiSpecParser(optionsOf(row))
    .parse(row.spec as Spec)
    .map(({ name, description, endpoint, operation, parameters, authScheme }) => ({
      name,
      id: operation.operationId,
      description,
      request: `${endpoint.method} ${endpoint.baseUrl}${endpoint.path}`,
      parameters: parametersOf(parameters),
      scheme: authScheme?.type ?? 'none',
    }));

function parseOperation(row: Row) {
  const parser = new OperationParser(row.operation, optionsOf(row));
  const { title, type, required = [] } = parser.getJsonSchema();
  return { name: parser.getFunctionName(), title, type, required, parameters: parametersOf(parser.getParameters()) };
}

async function listTools({ spec, text, format, only }: Row) {
  const toolset = new OpenAPIToolset({ specDict: spec, specStr: text, specType: format, toolFilter: only });
  const tools = await toolset.getTools();
  await toolset.close();
  return tools.map(({ name, description }) => `${name}: ${description}`);
}

async function send(row: Row, toolContext: Context) {
  const endpoint = {
    baseUrl: row.base ?? process.env.API ?? '',
    path: row.path ?? '/crates',
    method: row.method ?? 'post',
  };
  const tool = new RestApiTool('send', 'Sends it.', endpoint, row.operation, row.scheme, row.credential);
  const result = await tool.runAsync({ args: row.args ?? {}, toolContext });
  // An agent's model gets an error result whether a tool throws or returns one.
  if (Object.hasOwn(Object(result), 'error')) throw new Error('The call failed.');
  return result;
}

export const rootAgent = new LlmAgent({
  name: 'joiner',
  model: 'gemini-2.5-flash',
  instruction: 'Work at the bench.',
  tools: [
    rowsTool('parse_specs', 'Lists the operations of specs.', parseSpec),
    rowsTool('parse_operations', 'Lists the arguments of operations.', parseOperation),
    rowsTool('list_tools', 'Lists the tools of toolsets.', listTools),
    rowsTool('send_each', 'Calls operations.', send),
  ],
});
