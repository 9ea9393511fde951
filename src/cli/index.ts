#!/usr/bin/env node
import { cleanUpOnExit } from '../system/index.js';
import { runProgram } from './program.js';

cleanUpOnExit();
process.exitCode = await runProgram(process.argv);
