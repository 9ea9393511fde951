// The kinds that have no strategy: a changed template replaces none of their pods.
import { stringAt } from '../../../yaml/index.js';
import { KIND_DEFAULTS, type WorkloadKind } from './adapter.js';

export const replicaSet: WorkloadKind = {
  ...KIND_DEFAULTS,
  name: 'ReplicaSet',
  groups: ['apps', 'extensions'],
};

export const replicationController: WorkloadKind = {
  ...replicaSet,
  name: 'ReplicationController',
  groups: [''],
};

export const barePod: WorkloadKind = {
  ...KIND_DEFAULTS,
  name: 'Pod',
  groups: [''],
  templatePath: () => [],
  replicas: () => 1,
  runs: (template) =>
    ['Never', 'OnFailure'].includes(stringAt(template, 'spec', 'restartPolicy') ?? '') ? 'once' : 'service',
};

export const job: WorkloadKind = {
  ...KIND_DEFAULTS,
  name: 'Job',
  groups: ['batch'],
  replicasPath: ['spec', 'suspend'],
  replicas: (suspend) => (typeof (suspend ?? false) === 'boolean' ? Number(!suspend) : undefined),
  runs: () => 'once',
};

export const cronJob: WorkloadKind = {
  ...job,
  name: 'CronJob',
  templatePath: () => ['spec', 'jobTemplate', 'spec', 'template'],
  runs: () => 'on-schedule',
};
