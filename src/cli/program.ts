import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { APPLY_MODES, FAIL_ON } from '../config/index.js';
import { FORMATS } from '../report/index.js';
import { messageOf, setTraceListener, UserError } from '../system/index.js';
import { renderCommand, reportCommand, targetsCommand } from './commands.js';
import { fixCommand } from './fix.js';
import { log } from './output.js';
import { protectCommand, protectRequest } from './protect.js';
import { auditRequest, compareRequest, diffRequest, fixRequest, type Flags } from './requests.js';

const EXAMPLES = `
Examples:
  rwo-guard check                           your branch and uncommitted work
  rwo-guard check charts/shop -f prod.yaml  one chart, with Helm's own flags
  rwo-guard audit                           every workload's next rollout
  helmfile template | rwo-guard audit -     any renderer's output
  rwo-guard render apps/shop                the objects that are judged
  rwo-guard fix --dry-run                   the proven patches, as a diff
  rwo-guard accept --reason "Retired."      a deletion that you mean

Exit status: 0 passed, 1 findings at or above --fail-on, 2 could not check.`;

/** Runs one command line and gives its exit status. */
export async function runProgram(argv: readonly string[]): Promise<number> {
  let status = 0;
  const run =
    (handler: typeof reportCommand, open: typeof auditRequest) => async (paths: string[], flags: Flags) => {
      if (flags.verbose)
        setTraceListener((line) => {
          log(`$ ${line}`);
        });
      const request = await open(paths, flags);
      status = await handler(request, flags).finally(() => request.repository?.close());
    };
  const program = new Command('rwo-guard')
    .description(
      'Finds Kubernetes changes that would hang ("Multi-Attach error"), be rejected, or lose data.',
    )
    .version(manifest.version)
    .addHelpText('after', EXAMPLES)
    .showHelpAfterError('Run "rwo-guard --help" for usage.')
    .exitOverride();
  const command = (usage: string, description: string, example: string): Command =>
    program
      .command(usage)
      .description(description)
      .addHelpText('after', `\nExample:\n  rwo-guard ${example}`);
  const baseOption = (text: string): Option =>
    new Option('--base <ref>', `${text}; "REF..." means the merge base with REF`);

  withVerdictFlags(command('check [path...]', 'compare two git states', 'check apps/shop --base HEAD~1'))
    .addOption(baseOption('what runs now (default: the merge base with the default branch)'))
    .option('--head <ref>', 'what would be applied (default: the working tree)')
    .addOption(
      new Option('--staged', 'judge what is staged, or the range that pre-commit names').conflicts('head'),
    )
    .action(run(reportCommand, compareRequest));
  withVerdictFlags(
    command(
      'diff <old> <new>',
      'compare two files, folders or packed charts, without git',
      'diff old.yaml new.yaml',
    ),
  ).action((old: string, next: string, flags: Flags) =>
    run(reportCommand, () => diffRequest(old, next, flags))([], flags),
  );
  withVerdictFlags(
    command('audit [path...]', 'judge each workload\'s next rollout; "-" reads standard input', 'audit k8s'),
  ).action(run(reportCommand, auditRequest));
  withVerdictFlags(
    command('fix [path...]', 'apply the first proven fix of each finding', 'fix charts/shop --dry-run'),
  )
    .addOption(baseOption('fix only what the change since this commit brings or sets off'))
    .option('--dry-run', 'print the diff and change nothing')
    .option('--protect <branch>', 'write the protection that must be deployed before this branch')
    .action((paths: string[], flags: Flags) =>
      (flags.protect === undefined ? run(fixCommand, fixRequest) : run(protectCommand, protectRequest))(
        paths,
        flags,
      ),
    );
  withClusterFlags(
    command(
      'accept [id...]',
      "accept this change's errors, or those named, in the config",
      'accept --reason "The shop is retired."',
    ),
  )
    .requiredOption('--reason <text>', 'why the change is meant')
    .addOption(baseOption('what runs now (default: the merge base with the default branch)'))
    .action((ids: string[], flags: Flags) =>
      run(
        async (request) => (await import('./accept.js')).acceptCommand(ids, request, flags),
        compareRequest,
      )([], flags),
    );
  withSourceFlags(command('targets [path...]', 'list what would be checked, and why', 'targets apps'))
    .addOption(new Option('--format <format>', 'output format').choices(['text', 'json']).default('text'))
    .action(run(targetsCommand, auditRequest));
  withSourceFlags(
    command(
      'render [path...]',
      "print the objects that are judged, with Secrets' values masked",
      'render k8s',
    ),
  )
    .addOption(new Option('--format <format>', 'output format').choices(['yaml', 'json']).default('yaml'))
    .option('--fail-on-unchecked', 'exit with status 2 if anything could not be rendered')
    .action(run(renderCommand, auditRequest));
  command(
    'explain [rule]',
    'show the cause, the fixes and how to free a stuck rollout',
    'explain rollout-deadlock',
  ).action(async (rule?: string) => {
    (await import('./explain.js')).explainCommand(rule);
  });

  try {
    await program.parseAsync(argv);
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof UserError) log(`rwo-guard: ${messageOf(error)}`);
    else if (argv.includes('--verbose') && error instanceof Error) log(error.stack ?? error.message);
    else
      log(
        `rwo-guard failed: ${messageOf(error)}. Run it again with --verbose, and report the output as a bug.`,
      );
    return 2;
  }
}

function withSourceFlags(command: Command): Command {
  const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  const collectFiles = (value: string, earlier: string[] = []): string[] => [...earlier, ...value.split(',')];
  return command
    .option('--config <file>', 'the config file (default: .rwo-guard.yaml)')
    .option('-f, --values <file>', 'a values file for the named chart; repeatable', collectFiles)
    .option('--set <key=value>', 'a value for the named chart; repeatable', collect)
    .option('-n, --namespace <name>', "the named chart's namespace")
    .option('--release-name <name>', "the named chart's release name")
    .option('--offline', 'download no charts or remote bases')
    .option('--verbose', "show each command that is run, and each finding's details");
}

function withVerdictFlags(command: Command): Command {
  return withClusterFlags(command)
    .addOption(new Option('--format <format>', 'output format').choices(FORMATS).default('text'))
    .addOption(
      new Option('--fail-on <severity>', 'what gives exit status 1').choices(FAIL_ON).default('error'),
    )
    .option('--fail-on-unchecked', 'exit with status 2 if anything could not be checked');
}

function withClusterFlags(command: Command): Command {
  return withSourceFlags(command)
    .addOption(new Option('--apply <mode>', 'how the manifests are applied').choices(APPLY_MODES))
    .option(
      '--cluster-state <file>',
      'saved output of "kubectl get pvc,pv,storageclass,csidriver,node,resourcequota,limitrange -A -o yaml"',
    );
}
