import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { enclosingPackageOf } from '../../harness/runtimes/py/enclosing-package.ts';
import { prepareAgent } from '../../harness/runtimes/py/prepare.ts';
import { folderWith, ROOT } from '../support/command.ts';

const AGENT = 'src/acme/agents/clerk';
const PROJECT = {
  'src/acme/__init__.py': '',
  'src/acme/words.py': 'from .deep import (\n  one,  # first\n  two,\n)',
  'src/acme/deep/one.py': '',
  'src/acme/deep/two.py': '',
  'src/acme/prompt.md': '',
  'src/acme/unused.py': '',
  'src/common/rates.py': '',
  'src/acme/agents/beside.py': '',
  'stray.py': '',
  [`${AGENT}/helper.py`]: 'from ... import words',
  [`${AGENT}/tools.py`]: 'from . import helper',
  [`${AGENT}/test_agent.py`]: 'from acme.words import PROMPT',
};
const projectWith = (source, files = {}) => folderWith({ ...PROJECT, [`${AGENT}/agent.py`]: source, ...files });

test.each([
  ['an import from its top package', 'from acme.words import PROMPT'],
  ['a module taken from its top package', 'from acme import words as w'],
  ['a plain import', 'import os, acme.words'],
  ['a relative import that climbs', 'from ...words import PROMPT'],
  ['an import inside a tool', 'try:\n  pass\nfinally:\n  pass\ndef tool():\n  from acme import words'],
  ['a helper that is first met as optional', 'try:\n  from . import helper\nfinally:\n  pass\nfrom . import tools'],
  ['another top package of the project', 'from common import rates'],
])('%s gives an agent its full name', (_name, source) => {
  const project = projectWith(source);
  expect(enclosingPackageOf(join(project, AGENT), [])).toMatchObject({
    module: 'acme.agents.clerk',
    roots: [join(project, 'src')],
  });
});

test.each([
  ['only its tests import the package', 'import os'],
  ['it imports a module beside it', 'import beside'],
  ['the import is in a docstring', '"""\nfrom acme.words import PROMPT\n"""'],
  ['the import is for types', 'if TYPE_CHECKING:\n    from acme.words import PROMPT'],
  ['the import has a fallback', 'try:\n    from .. import beside\nexcept ImportError:\n    import beside'],
  ['it extends the path itself', 'sys.path.insert(0, SRC)\nfrom acme import words'],
  ['the module is a stray file further up', 'import stray'],
])('an agent is left as it is when %s', (_name, source) => {
  expect(enclosingPackageOf(join(projectWith(source), AGENT), [])).toBeUndefined();
});

test('an agent is left as it is when a folder above it is named like it, or like a library', () => {
  const project = folderWith({
    'google/adk/agents.py': '',
    'google/adk/shop/tools.py': '',
    'google/adk/shop/shop/tools.py': '',
    'google/adk/shop/shop/agent.py': 'from google.adk.agents import LlmAgent\nfrom shop import tools',
    'installed/google/adk/__init__.py': '',
  });
  expect(enclosingPackageOf(join(project, 'google/adk/shop/shop'), [join(project, 'installed')])).toBeUndefined();
});

const prepared = (project) => prepareAgent(join(project, AGENT), join(ROOT, '.runtimes/py-pinned'), folderWith());

test("an agent's source files are all of its top package, and what it imports from others", () => {
  const project = projectWith('from acme import words\nfrom common import rates', { 'src/common/unused.py': '' });
  const files = prepared(project).sourceFiles();
  expect(files.map((file) => relative(join(project, 'src/acme'), file)).sort()).toEqual([
    '../common/rates.py',
    '__init__.py',
    'agents/beside.py',
    'agents/clerk/agent.py',
    'agents/clerk/helper.py',
    'agents/clerk/test_agent.py',
    'agents/clerk/tools.py',
    'deep/one.py',
    'deep/two.py',
    'prompt.md',
    'unused.py',
    'words.py',
  ]);
});

test('another provider is refused in the package too', () => {
  const project = projectWith('from acme.models import MODEL', { 'src/acme/models.py': 'MODEL = LiteLlm("x")' });
  expect(() => prepared(project)).toThrow('models.py:1: the agent uses LiteLlm');
});
