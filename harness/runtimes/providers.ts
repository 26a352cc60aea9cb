import { readFileSync } from 'node:fs';
import { InputError } from '../core/errors.ts';
import { shownPath } from '../files/paths.ts';

const OTHER_PROVIDER = [
  /\b(LiteLlm|AnthropicLlm|Claude|ApigeeLlm|OpenAI\w*Llm|\w+Ollama)\s*\(/,
  /\bmodel["']?\s*[=:]\s*["']?((?:claude-|gpt-|(?:anthropic|openai|azure|bedrock|groq|mistral|ollama\w*|openrouter|apigee|vertex_ai|deepseek)\/)[\w./:@-]*)/i,
];

/** Only Gemini's client can be pointed at the gateway. Any other would reach its real service, so it must not start. */
export function refuseOtherProviders(files: string[]): void {
  for (const file of files) {
    for (const [index, line] of readFileSync(file, 'utf8').split('\n').entries()) {
      const code = line.replace(/(^|\s)(#|\/\/|\/?\*(?=\s)).*/, '');
      const provider = OTHER_PROVIDER.map((pattern) => pattern.exec(code)?.[1]).find(Boolean);
      if (!provider) continue;
      throw new InputError(
        `${shownPath(file)}:${index + 1}: the agent uses ${provider}, which would bypass the gateway. Only Gemini models are supported.\nGive it a Gemini model for the comparison.`,
      );
    }
  }
}
