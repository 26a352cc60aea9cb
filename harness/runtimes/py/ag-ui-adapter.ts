import { join } from 'node:path';
import { InputError, messageOf } from '../../core/errors.ts';
import { PACKAGE_ROOT } from '../../files/package-root.ts';
import type { Notify } from '../install.ts';
import type { LaunchContext } from '../runtime.ts';
import { WorkerProcess } from '../worker-process.ts';
import { installPy } from './install.ts';

const SCRIPT = join(PACKAGE_ROOT, 'harness', 'runtimes', 'py', 'ag_ui_relay.py');

/** One process that hosts the `ag-ui-adk` adapter for all runs. It runs on the pinned adk-python, whatever is compared. */
export class AgUiAdapter {
  private started?: Promise<string>;
  private process?: WorkerProcess;

  constructor(
    private readonly context: LaunchContext,
    private readonly notify: Notify,
  ) {}

  url(): Promise<string> {
    if (this.process?.alive === false) this.started = this.process = undefined;
    this.started ??= this.start();
    return this.started;
  }

  async close(): Promise<void> {
    await this.process?.end();
  }

  private async start(): Promise<string> {
    const python = join(await installPy(undefined, this.notify), 'bin', 'python');
    let url = '';
    this.process = new WorkerProcess([python, '-B', '-P', SCRIPT], {}, this.context, ({ port }) => {
      url = `http://127.0.0.1:${port}`;
    });
    await this.process.ready.catch((error) => {
      throw new InputError(
        `The AG-UI adapter did not start: ${messageOf(error)}\nDelete ${join(python, '..', '..')} to install it afresh.`,
      );
    });
    return url;
  }
}
