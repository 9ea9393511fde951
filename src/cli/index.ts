#!/usr/bin/env node
import { cleanUpOnExit } from '../system/interrupt.js';
import { runProgram } from './program.js';

cleanUpOnExit();
process.exitCode = await runProgram(process.argv);
