name: rwo-guard
description: Fails a pull request whose Kubernetes deploy would hang, be refused or lose data, and suggests a proven fix.

branding:
  icon: hard-drive
  color: orange

inputs:
  token:
    description: Posts comments, and fetches commits that the checkout lacks.
    default: ${{ github.token }}
  paths:
    description: Folders or files to check, one a line. Unset, the whole repository.
  config:
    description: The config file. Unset, `.rwo-guard.yaml` if there is one.
  base:
    description: A branch, tag or commit to compare with. Unset, the event decides.
  values:
    description: Helm values files for the chart in `paths`, one a line.
  set:
    description: Helm `--set` arguments for the chart in `paths`, one a line.
  namespace:
    description: The namespace of the chart in `paths`.
  release-name:
    description: The release name of the chart in `paths`.
  fail-on:
    description: The least severity that fails the step, `error`, `warning` or `never`. Unset, `error`.
  fail-on-unchecked:
    description: Set to `true` to fail on any unchecked target.
  comment:
    description: Keep one summary comment on the pull request.
    default: 'true'
  review:
    description: Post inline comments and suggestions.
    default: 'true'
  comment-key:
    description: A name for this job's comments. Unset, the workflow, job and step tell them from those of other jobs.
    default: default
  job-index:
    description: Tells the jobs of a matrix apart. Leave it unset.
    default: ${{ strategy.job-index }}
  apply:
    description: How the manifests are applied, `client-side` or `server-side`. It decides which fix comes first.
  cluster-state:
    description: A file of claims, storage objects, nodes, quotas and limit ranges saved from the cluster.
  offline:
    description: Set to `true` to download no charts or remote bases. Unset, only pull requests from forks are offline.
  sarif-file:
    description: Where to write a SARIF 2.1.0 report, relative to the workspace.
  helm-version:
    description: The exact version of Helm to install. Unset, the runner's own, or 4.2.0 if it has none.
  kustomize-version:
    description: The exact version of kustomize to install. Unset, the runner's own or its kubectl, or 5.8.1 if it has neither.

outputs:
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  report-file:
    description: The path of the report in JSON.
  patch-file:
    description: The path of one diff with the first fix of every error and warning. Empty if there is none.

runs:
  using: node24
  main: dist/action/index.js
