import type { Meeting, Mount, Volume } from '../kubernetes/index.js';

/** Where users of this volume's storage get one that many pods can share. */
export function sharedProvider({ storage }: Volume): string {
  return storage.driver?.sharedAlternative ?? 'shared file storage such as NFS';
}

/** A bound claim cannot become ReadWriteMany, so it takes a new one. */
export function sharedStorage(volume: Volume): string {
  return `copy the data to a new ReadWriteMany claim on ${sharedProvider(volume)}`;
}

export function replicasAdvice({ volume }: Meeting, limit: string): string {
  return (
    `${limit}; or, if the pods must share these files, ${sharedStorage(volume)}; ` +
    'or, if each can have its own, use a StatefulSet with volumeClaimTemplates. ' +
    'No strategy helps, Recreate included, because the pods need the claim at the same time.'
  );
}

export function sideBySideAdvice({ volume }: Meeting): string {
  return (
    `Use a strategy that stops the old pod first, or ${sharedStorage(volume)}. ` +
    'Blue-green and canary releases need both versions running at once, which a single-node volume does not allow.'
  );
}

export function rivalAdvice({ volume, outcome }: Meeting): string {
  const colocate =
    outcome === 'multi-attach' ? 'Keep the pods on one node with required pod affinity, give' : 'Give';
  return `${colocate} each workload a claim of its own, or ${sharedStorage(volume)}.`;
}

export function unknownClaimAdvice({ key }: Mount): string {
  return (
    `Say what it is under \`claims\` in .rwo-guard.yaml (\`${key}: ReadWriteOnce\`, or ReadWriteMany), ` +
    'or pass `cluster-state`.'
  );
}
