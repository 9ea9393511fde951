export const HOSTNAME = 'kubernetes.io/hostname';
export const RECREATE = { type: 'Recreate' };

export const limits = (maxSurge, maxUnavailable) => ({ rollingUpdate: { maxSurge, maxUnavailable } });

export const object = (apiVersion, kind, name, fields = {}, annotations) => ({
  apiVersion,
  kind,
  metadata: { name, ...(annotations && { annotations }) },
  ...fields,
});

export function claim({ name = 'data', mode = 'ReadWriteOnce', annotations, ...spec } = {}) {
  const fields = { spec: { accessModes: [mode], resources: { requests: { storage: '1Gi' } }, ...spec } };
  return object('v1', 'PersistentVolumeClaim', name, fields, annotations);
}

export const volume = (name, spec) =>
  object('v1', 'PersistentVolume', name, { spec: { accessModes: ['ReadWriteOnce'], ...spec } });

export const storageClass = (name, provisioner, fields, annotations) =>
  object('storage.k8s.io/v1', 'StorageClass', name, { provisioner, ...fields }, annotations);

export function podTemplate(app, { tag = '1.0', claims = ['data'], pod, container, podMetadata } = {}) {
  return {
    metadata: { labels: { app }, ...podMetadata },
    spec: {
      containers: [
        {
          name: app,
          image: `example/${app}:${tag}`,
          volumeMounts: claims.map((name) => ({ name, mountPath: `/${name}` })),
          ...container,
        },
      ],
      volumes: claims.map((name) => ({ name, persistentVolumeClaim: { claimName: name } })),
      ...pod,
    },
  };
}

/** A builder for one kind. Options that do not describe the pod go into the object's spec. */
export function workloadOf(apiVersion, kind, defaultName, place = (template) => ({ template })) {
  return ({ name = defaultName, annotations, tag, claims, pod, container, podMetadata, ...spec } = {}) => {
    const template = podTemplate(name, { tag, claims, pod, container, podMetadata });
    return object(apiVersion, kind, name, { spec: { ...place(template, name), ...spec } }, annotations);
  };
}

const selected = (template, app) => ({ selector: { matchLabels: { app } }, template });

export const deployment = workloadOf('apps/v1', 'Deployment', 'web', selected);
export const statefulSet = workloadOf('apps/v1', 'StatefulSet', 'db', selected);
export const daemonSet = workloadOf('apps/v1', 'DaemonSet', 'agent', selected);
export const job = workloadOf('batch/v1', 'Job', 'migrate');
export const cronJob = workloadOf('batch/v1', 'CronJob', 'backup', (template) => ({
  schedule: '@daily',
  jobTemplate: { spec: { template } },
}));
export const rollout = workloadOf('argoproj.io/v1alpha1', 'Rollout', 'web', selected);
export const deploymentConfig = workloadOf('apps.openshift.io/v1', 'DeploymentConfig', 'web', (template) => ({
  replicas: 1,
  template,
}));

export const autoscaler = (spec) =>
  object('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', {
    spec: { scaleTargetRef: { kind: 'Deployment', name: 'web' }, ...spec },
  });

export const pinned = (node) => ({ nodeSelector: { [HOSTNAME]: node } });

const requiring = (type) => (matchLabels) => ({
  affinity: {
    [type]: {
      requiredDuringSchedulingIgnoredDuringExecution: [
        { labelSelector: { matchLabels }, topologyKey: HOSTNAME },
      ],
    },
  },
});
export const beside = requiring('podAffinity');
export const awayFrom = requiring('podAntiAffinity');

export const node = (name, { labels, allocatable = {}, ...spec } = {}) => ({
  ...object('v1', 'Node', name, { spec, status: { allocatable } }),
  metadata: { name, labels: { [HOSTNAME]: name, ...labels } },
});

export const barePod = ({ name = 'shell', annotations, ...options } = {}) => {
  const { metadata, spec } = podTemplate(name, options);
  return { apiVersion: 'v1', kind: 'Pod', metadata: { name, annotations, ...metadata }, spec };
};
