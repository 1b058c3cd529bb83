import { reviewDraft } from '../../../core/reference/bundles/review.ts';
import { defineTask } from '../../foundation/platform/task.ts';

export default defineTask(reviewDraft);
