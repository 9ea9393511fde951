import * as core from '@actions/core';
import manifest from '../../package.json' with { type: 'json' };
import { emptyReport, exitStatus } from '../check/index.js';
import { formatReport, paragraphs, plainLine, quotation } from '../report/index.js';
import { messageOf, setTraceListener, UserError } from '../system/index.js';
import { writeAnnotations } from './annotations.js';
import { findCheckout } from './checkout.js';
import { chooseComparison } from './comparison.js';
import { Conversation } from './conversation.js';
import { readEvent, type PullRequest } from './event.js';
import { readInputs, type Inputs } from './inputs.js';
import { runJob, type Job } from './job.js';
import { annotate, inform } from './log.js';
import { Origin } from './origin.js';
import { writeJobSummary, writeOutputs, writeSarif } from './outputs.js';
import { Patience } from './patience.js';
import { presentationOf } from './presentation.js';
import { PullRequestApi } from './pull-request-api.js';
import { jobSummary } from './summary.js';
import { readWorkflow, type Workflow } from './workflow.js';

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
  const event = readEvent(workflow);
  if (event.kind === 'push' && event.after === undefined) {
    inform('This push deletes a branch or tag, so there is nothing to check.');
    writeOutputs(emptyReport('compare'));
    return 0;
  }
  const repository = await findCheckout(workflow);
  try {
    const origin = new Origin(repository, workflow.serverUrl, inputs.token);
    const comparison = await chooseComparison(event, inputs.base, { repository, origin, workflow });
    const [head, base] = [comparison.head.slice(0, 7), comparison.base?.slice(0, 7)];
    inform(base === undefined ? `Auditing ${head}.` : `Comparing ${head} with its base, ${base}.`);
    const pull = event.kind === 'pull-request' ? event : undefined;
    await origin.provideFiles(comparison.head, comparison.base, pull?.head);
    return await checkAndTell({ workflow, inputs, repository, comparison, pull });
  } finally {
    repository.close();
  }
}

async function checkAndTell(job: Job): Promise<number> {
  const { workflow, inputs, pull } = job;
  const conversation = pull && conversationOn(pull, job);
  const { report, shown, commitWith } = await runJob({
    ...job,
    commentable: await conversation?.readDiff(),
  });
  const presentation = presentationOf(workflow, inputs, pull, commitWith);
  const { failOn } = presentation;

  core.info(formatReport(shown, 'text', { color: !process.env.NO_COLOR, failOn }).trimEnd());
  writeAnnotations(shown);
  writeOutputs(report);
  if (inputs.sarifFile !== undefined) {
    writeSarif(
      formatReport(report, 'sarif', { version: manifest.version }),
      inputs.sarifFile,
      workflow.workspace,
    );
  }
  writeJobSummary(jobSummary(shown, presentation));
  await conversation?.post(shown, presentation);
  return exitStatus(report, failOn);
}

function conversationOn(pull: PullRequest, { workflow, inputs }: Job): Conversation | undefined {
  const { token, comment, review } = inputs;
  if (token === undefined) {
    if (comment || review) inform('The input "token" is empty, so no comments are posted.');
    return undefined;
  }
  const api = new PullRequestApi(workflow, token, pull.number, pull.head, new Patience());
  return new Conversation(api, { comment, review, isFork: pull.isFork });
}
