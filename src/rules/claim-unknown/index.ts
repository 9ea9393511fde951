import { EXISTING_ROW, IMAGE_BUMP, SAVE_CLUSTER_STATE, severityTable } from '../manual.js';
import type { Rule } from '../rule.js';

export const claimUnknown: Rule = {
  summary: 'A pod would hang if this claim is ReadWriteOnce, and nothing says what it is.',
  manual: [
    'This Deployment mounts `uploads`, a claim that was made by hand. If that is ReadWriteOnce, the image bump can hang.',
    IMAGE_BUMP,
    'Name its mode:',
    { diff: '+claims:\n+  shop/uploads: ReadWriteMany', file: '.rwo-guard.yaml' },
    "Or pass the cluster's own answer as `cluster-state`:",
    { code: `${SAVE_CLUSTER_STATE} > cluster-state.yaml` },
    'A mode is also unknown if it is a variable, or if the targets that declare it disagree.',
    severityTable(['warning', 'The change starts or sets up a pod that would hang.'], EXISTING_ROW),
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
