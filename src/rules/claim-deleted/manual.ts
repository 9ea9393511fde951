import { severityTable, type Block } from '../manual.js';

export const MANUAL: readonly Block[] = [
  'The chart stops rendering its claim, so Helm deletes it and reports success:',
  { diff: ' persistence:\n+  existingClaim: shop-data' },
  'First deploy a separate pull request that protects the claim:',
  {
    diff: ' kind: PersistentVolumeClaim\n metadata:\n+  annotations:\n+    helm.sh/resource-policy: keep',
    made: 'first',
  },
  severityTable(
    ['error', 'The deletion is certain or a race, whether the app stays or goes.'],
    [
      'warning',
      'The volume is retained and the app lives on, the new claim is restored from a backup, or pruning is manual or unknown (set `prune`).',
    ],
  ),
  'Nothing is reported if the app goes and its volume is retained. A typo and a retirement render alike, so a deletion that you mean fails too, until you run `rwo-guard accept`.',
  'A renamed claim is deleted too. Each owner honours only its own protection:',
  {
    list: [
      'Helm, and a HelmRelease that is removed, renamed or given another chart: `helm.sh/resource-policy: keep`.',
      'A Flux Kustomization: `kustomize.toolkit.fluxcd.io/prune: disabled`.',
      'Argo CD: `argocd.argoproj.io/sync-options: Prune=false,Delete=false`. `Force=true,Replace=true` deletes a claim on every sync.',
      'A StatefulSet: `Retain` in `persistentVolumeClaimRetentionPolicy`.',
      'A Namespace takes every claim with it, so protect the Namespace.',
      'A database operator deletes the claims of a resource that is pruned or renamed, so protect the resource.',
      'A CustomResourceDefinition takes every resource of its kind with it, so protect the definition. That holds for volume snapshots too, even if the repository declares none.',
    ],
  },
  "A refused edit can delete claims too. Flux's `force` deletes a resource whose operator refuses an edit. k3s by default, helmfile with `reinstallIfForbidden`, and a HelmRelease whose remediation is `uninstall` answer a refusal by uninstalling the whole release.",
  'If a claim is Terminating now, restart nothing: it lasts only while a pod uses it. Set its volume to Retain:',
  { code: `kubectl patch pv VOLUME -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'` },
  'Suspend Flux or Argo CD, stop the pod, and free the volume. Only then restore the claim, which binds it again:',
  { code: `kubectl patch pv VOLUME -p '{"spec":{"claimRef":{"uid":null}}}'` },
];
