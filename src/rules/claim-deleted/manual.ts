import { severityTable, type Block } from '../manual.js';

export const MANUAL: readonly Block[] = [
  'This edit of a chart renames its claim. Helm deletes the old claim with its volume and reports success, and the app starts empty:',
  { code: ' # values.yaml\n-fullnameOverride: shop\n+fullnameOverride: store' },
  'Keep the old name if you can. rwo-guard offers that as a patch where one setting does it, such as `fullnameOverride` or `releaseName`. Otherwise use two pull requests. The first protects the claim, and must be deployed before the second makes the change:',
  { code: ' kind: PersistentVolumeClaim\n metadata:\n+  annotations:\n+    helm.sh/resource-policy: keep' },
  severityTable(
    [
      'error',
      'The claim is deleted, for certain or in a race, and the app lives on: it still mounts the claim, or gets a new one in its place.',
    ],
    [
      'warning',
      'The app goes too, takes an `emptyDir` or a claim that exists, or is restored through `dataSourceRef`. Or the volume is retained, or pruning is manual or unknown.',
    ],
  ),
  'Nothing is reported if the app goes and its volume is retained. Each owner honours only its own protection:',
  {
    table: [
      ['Owner', 'Deletes a claim when', 'Protection'],
      [
        'Helm',
        'It leaves the release, or is an upgrade hook. Removing a chart or a values file uninstalls nothing.',
        '`helm.sh/resource-policy: keep`',
      ],
      [
        'Flux HelmRelease',
        'As Helm, and when the HelmRelease is deleted or renamed, or gets another release name, namespace or chart name.',
        '`helm.sh/resource-policy: keep`',
      ],
      [
        'Flux Kustomization',
        'It leaves one with `prune: true`, or that one is deleted or renamed. A move to another is a race.',
        '`kustomize.toolkit.fluxcd.io/prune: disabled`',
      ],
      [
        'Argo CD',
        'It leaves an Application that is pruned, or the Application is deleted and has the resources finalizer, as those of an ApplicationSet do.',
        '`argocd.argoproj.io/sync-options: Prune=false,Delete=false`',
      ],
      [
        'StatefulSet',
        'It is deleted under `whenDeleted: Delete`, or scaled down under `whenScaled: Delete`.',
        '`Retain` in `persistentVolumeClaimRetentionPolicy`',
      ],
      ['Namespace', 'The Namespace is deleted.', "The Namespace's own. None on the claim helps."],
    ],
  },
  'For manifests that no Flux or Argo CD object deploys, set `prune: true` or `prune: false` in `.rwo-guard.yaml`. If a deletion is meant, say so there:',
  {
    code: 'ignore:\n  - rule: claim-deleted\n    claim: shop/data\n    reason: The shop is closed, and its data is archived.',
  },
  'If a claim is Terminating now, its data is safe only while a pod uses it. A deletion cannot be undone, so restart nothing, and first make the volume outlive the claim:',
  {
    code: [
      `PV=$(kubectl -n NAMESPACE get pvc CLAIM -o jsonpath='{.spec.volumeName}')`,
      `kubectl patch pv "$PV" -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'`,
    ].join('\n'),
  },
  'Then stop the pod, which lets the claim go. Reserve the volume for the next claim of that name, and only then restore the claim in the manifests and start the pod:',
  { code: `kubectl patch pv "$PV" -p '{"spec":{"claimRef":{"uid":null,"resourceVersion":null}}}'` },
  'If a controller would make the claim anew at once, suspend it first. A new claim that is made before the volume is reserved gets an empty one.',
];
