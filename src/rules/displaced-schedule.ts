import { isRunning, meet, refOf, type Workload } from '../kubernetes/index.js';
import { rivalAdvice } from './advice.js';
import type { RuleFinding } from './finding.js';
import { introduction } from './introduction.js';
import type { Review } from './review.js';
import { gravest, reportHang } from './verdict.js';
import { describeVolumes, describeWait, named } from './wording.js';

/** A new holder that locks out a CronJob of another target, which the change does not otherwise touch. */
export function displacedSchedule(workload: Workload, review: Review): RuleFinding | undefined {
  const { before, after } = review;
  if (!before || !isRunning(workload)) return undefined;
  for (const pod of workload.members) {
    for (const mount of pod.mounts.filter((candidate) => !review.held(workload, candidate))) {
      for (const cronJob of after.schedules(mount.key).filter(({ manifest }) => !after.owns(manifest))) {
        const meetings = gravest(meet(cronJob.pod, { workload, pod }, review.steady(after)));
        if (!meetings) continue;
        const wait = describeWait(meetings[0], "the CronJob's pod");
        return reportHang(
          {
            rule: 'claim-contention',
            workload,
            meetings,
            setOff: introduction(workload, mount, review),
            inherited: false,
            headline: `lock out ${named(cronJob.manifest)}`,
            explanation: [`it holds ${describeVolumes(meetings)}, so ${wait}`],
            subject: { object: refOf(workload.template.source), path: mount.path },
            remedies: [],
            advice: rivalAdvice(meetings[0]),
          },
          review,
        );
      }
    }
  }
  return undefined;
}
