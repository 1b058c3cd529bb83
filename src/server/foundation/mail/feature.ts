import type { Feature } from '../platform/feature.ts';
import { listMyMailHandler } from './mail-state.ts';
import { sendMail } from './send-mail.ts';

export const mail: Feature = {
  handlers: [listMyMailHandler],
  jobs: [{ ...sendMail, isSetUp: (env) => env.SMTP_URL !== undefined }],
};
