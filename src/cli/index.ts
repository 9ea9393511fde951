#!/usr/bin/env node
// The command line: turns arguments into a request for check/, and prints the report.

import { cleanUpOnExit, optimizeLater } from '../system/index.js';
import { guardOutput } from './output.js';
import { runProgram } from './program.js';

optimizeLater();
cleanUpOnExit();
guardOutput();
process.exitCode = await runProgram(process.argv);
