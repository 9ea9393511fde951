import type { Workload } from '../kubernetes/index.js';
import { crowding } from './crowding.js';
import { displacedSchedule } from './displaced-schedule.js';
import type { RuleFinding } from './finding.js';
import type { Review } from './review.js';
import { rivalry } from './rivalry.js';

export function claimContention(workload: Workload, review: Review): RuleFinding[] {
  return [
    crowding(workload, review),
    rivalry(workload, review) ?? displacedSchedule(workload, review),
  ].filter((finding) => finding !== undefined);
}
