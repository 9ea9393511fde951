import { cleanUpOnExit } from '../system/index.js';
import { runAction } from './run.js';

cleanUpOnExit();
process.exitCode = await runAction();
