import { cleanUpOnExit } from '../system/interrupt.js';
import { runAction } from './run.js';

cleanUpOnExit();
process.exitCode = await runAction();
