import { stripVTControlCharacters } from 'node:util';

const REPORTED = /Error (?:running agent|starting API server): *(\S.*)/s;
const UNCAUGHT = /^(\w*Error\b.*)/ms;
const USAGE = /^(error: .*)/m;
/** A stack frame, the next entry of the log, or Node's last line. */
const AFTER_MESSAGE = /\n(?: +at .*(?::\d+|\))(?: \{)?$|(?:\S+ )?(?:DEBUG|INFO|WARN|ERROR): |Node\.js v\d)/m;

/** The whole message with which adk-js failed, on one line. */
export function failureIn(output: { stdout: string; stderr: string }): string | undefined {
  const [stdout, stderr] = [stripVTControlCharacters(output.stdout), stripVTControlCharacters(output.stderr)];
  if (/Unknown file extension "\.ya?ml"/.test(stdout + stderr)) return 'missing feature: yamlAgents';
  const found = REPORTED.exec(stdout) ?? REPORTED.exec(stderr) ?? UNCAUGHT.exec(stderr) ?? USAGE.exec(stderr);
  return found?.[1]
    ?.split(AFTER_MESSAGE)[0]
    ?.trim()
    .replaceAll(/\s*\n\s*/g, ' ');
}
