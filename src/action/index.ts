// The GitHub Action: checks the commits of a workflow's event, and reports on its pull request.

import { cleanUpOnExit } from '../system/index.js';
import { runAction } from './run.js';

cleanUpOnExit();
process.exitCode = await runAction();
