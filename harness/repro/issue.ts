import type { Case } from '../core/case.ts';
import { type Both, type Language, SIDES } from '../core/sides.ts';
import { differenceCells, turnOf } from '../report/cells.ts';
import { blocks, code, plain, prose, section, table } from '../report/markdown/syntax.ts';
import { printable, shorten } from '../report/text.ts';
import type { CaseResult, Finding } from '../verdict/results.ts';

// GitHub takes 65,536 characters in an issue.
const MOST = { findings: 6, rows: 3, lines: 60, lineLength: 400 };

export interface IssueSide {
  name: string;
  folder: string;
  language: Language;
  /** What the script printed for it. */
  shown: string;
}

const INSTALL: Record<Language, string> = {
  py: 'python3 -m venv .venv && .venv/bin/pip install -r requirements.txt',
  js: 'npm install --ignore-scripts',
};

const SURFACES: Record<string, string> = {
  run: '`adk run --replay`',
  server: '`adk api_server`',
  a2a: '`adk api_server --a2a`',
};

/** `findings` are in the order of their harm. */
export function renderIssue(
  testCase: Case,
  result: CaseResult,
  findings: Finding[],
  sides: Both<IssueSide>,
  variables: string[],
): string {
  const both = SIDES.map((side) => sides[side]);
  return `${blocks(
    `# ${prose(findings[0]?.title ?? `${testCase.id} shows no difference`)}`,
    testCase.about && `What the scenario checks: ${prose(testCase.about)}`,
    section(
      'Versions',
      [...both.map(({ name }) => `- ${plain(name)}`), `- Node.js ${process.versions.node}`].join('\n'),
    ),
    section(
      'Steps',
      blocks(
        `The script takes each agent through \`scenario.json\` with ${SURFACES[testCase.via]}. A stub on 127.0.0.1 plays the model, so no key is needed.`,
        variables.length > 0 &&
          `The agents read these variables, so set them first: ${variables.map(code).join(', ')}.`,
        fenced('sh', [
          ...both.map(({ folder, language }) => `(cd ${folder} && ${INSTALL[language]})`),
          'node repro.mjs',
        ]),
        'To use runtimes that are already installed, name them in the order above: a virtual environment for adk-python, and a folder with `node_modules` for adk-js. For example, `node repro.mjs FIRST SECOND`.',
      ),
    ),
    section(
      'What differs',
      blocks(...findings.slice(0, MOST.findings).map((each) => describe(each, result, sides))) || 'Nothing.',
    ),
    section(
      'Results',
      blocks(
        ...both.map(({ name, shown }) => blocks(`### ${plain(name)}`, fenced('text', excerptOf(shown)))),
        "The script also saves each side's events, model requests and log under `results/`.",
      ),
    ),
  )}\n`;
}

function describe(
  { id, title, reason, where = {} }: Finding,
  { differences }: CaseResult,
  sides: Both<IssueSide>,
): string {
  const own = differences
    .filter(({ finding }) => finding === id)
    .toSorted((a, b) => Number(a.follows ?? 0) - Number(b.follows ?? 0));
  const rows = own.slice(0, MOST.rows).map((each) => {
    const cells = differenceCells(each, 200);
    return [
      `${turnOf(each)} ${code(each.path.replace(/^\/turns\/\d+\//, ''))}`.trim(),
      code(cells.reference),
      code(cells.candidate),
    ];
  });
  const places = SIDES.flatMap((side) => {
    const place = where[sides[side].language];
    return place ? `${plain(sides[side].name)}: ${code(place)}` : [];
  });
  return blocks(
    `### ${prose(title)}`,
    reason && prose(reason),
    table(['Where', plain(sides.reference.name), plain(sides.candidate.name)], rows),
    places.length > 0 && `It arises in ${places.join('; ')}.`,
  );
}

function excerptOf(shown: string): string[] {
  const lines = shown.split('\n').map((line) => shorten(printable(line), MOST.lineLength));
  return lines.length > MOST.lines ? [...lines.slice(0, MOST.lines), '…'] : lines;
}

/** The fence is longer than any run of backticks inside it. */
function fenced(language: string, lines: string[]): string {
  const text = lines.join('\n');
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
