import { EXISTING_ROW, severityTable } from '../manual.js';
import type { Rule } from '../rule.js';

export const claimUnknown: Rule = {
  summary: 'A pod would hang if this claim is ReadWriteOnce, and nothing says what it is.',
  manual: [
    'The claim is declared nowhere in the repository, its access mode is a variable, or targets that declare it disagree.',
    severityTable(['warning', 'The change starts or sets up a pod that would hang.'], EXISTING_ROW),
    'Name its mode in `.rwo-guard.yaml`:',
    { code: 'claims:\n  shop/uploads: ReadWriteMany' },
    "Or save the cluster's own answer and pass the file as `cluster-state`:",
    { code: 'kubectl get pvc,pv,storageclass,csidriver -A -o yaml > cluster-state.yaml' },
  ],
  oncePerWorkload: true,
  // The other rules take a claim of unknown mode to be ReadWriteOnce, and mark what rests on that.
  takeOver(problem) {
    if (!problem.unknownClaim) return undefined;
    const entry = `\`${problem.unknownClaim.key}: ReadWriteOnce\``;
    const advice = `Say what it is under \`claims\` in .rwo-guard.yaml (${entry}, or ReadWriteMany), or pass \`cluster-state\`.`;
    return { ...problem, remedies: [], advice };
  },
};
