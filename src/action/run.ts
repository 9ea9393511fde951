import * as core from '@actions/core';
import { emptyReport } from '../check/index.js';
import { paragraphs, plainLine, quotation } from '../report/index.js';
import { messageOf, setInstaller, setTraceListener, UserError } from '../system/index.js';
import { findCheckout } from './checkout.js';
import { chooseComparison } from './comparison.js';
import { readInputs, type Inputs } from './inputs.js';
import { installerOf } from './installer.js';
import { runJob } from './job.js';
import { annotate, inform } from './log.js';
import { OriginRemote } from './origin.js';
import { writeJobSummary, writeOutputs } from './outputs.js';
import { readEvent, readWorkflow, type Workflow } from './workflow.js';

/** Gives the exit status: 0 passed, 1 findings, 2 could not check. */
export async function runAction(): Promise<number> {
  if (core.isDebug()) {
    setTraceListener((line) => {
      core.debug(plainLine(line));
    });
  }
  try {
    return await handleEvent(readWorkflow(), readInputs());
  } catch (error) {
    const isExpected = error instanceof UserError;
    const message = isExpected
      ? messageOf(error)
      : `This is a fault in rwo-guard; please report it. ${messageOf(error)}`;
    if (!isExpected && error instanceof Error) inform(error.stack ?? '');
    annotate('error', message, 'rwo-guard could not check');
    writeJobSummary(`${paragraphs('### ❌ rwo-guard · Could not check', quotation(message))}\n`);
    return 2;
  }
}

async function handleEvent(workflow: Workflow, inputs: Inputs): Promise<number> {
  setInstaller(installerOf(inputs.versions));
  const event = readEvent(workflow);
  if (event.kind === 'push' && event.after === undefined) {
    inform('This push deletes a branch or tag, so there is nothing to check.');
    writeOutputs(emptyReport('compare'));
    return 0;
  }
  const repository = await findCheckout(workflow);
  try {
    const origin = new OriginRemote(repository, workflow.serverUrl, inputs.token);
    const comparison = await chooseComparison(event, inputs.base, origin);
    const [head, base] = [comparison.head.slice(0, 7), comparison.base?.slice(0, 7)];
    inform(base === undefined ? `Auditing ${head}.` : `Comparing ${head} with its base, ${base}.`);
    const pull = event.kind === 'pull-request' ? event : undefined;
    await origin.provideFiles(comparison.head, comparison.base, pull?.head);
    const baseBranch = 'baseBranch' in event ? event.baseBranch : undefined;
    return await runJob({ workflow, inputs, repository, comparison, pull, baseBranch });
  } finally {
    repository.close();
  }
}
