#!/usr/bin/env node
// The command line: turns arguments into a request for check/, and prints the report.

import { cleanUpOnExit } from '../system/index.js';
import { runProgram } from './program.js';

cleanUpOnExit();
process.exitCode = await runProgram(process.argv);
