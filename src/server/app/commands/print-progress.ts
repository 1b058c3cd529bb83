import type { OnProgress } from '../../foundation/backup/progress.ts';

const STEP_PERCENT = 5;

/** Prints a line to standard error for each new stage, and for each further 5% of one. */
export function progressPrinter(): OnProgress {
  let lastLine = '';
  return (stage, share) => {
    const percent = share === undefined ? '' : ` ${Math.floor((share * 100) / STEP_PERCENT) * STEP_PERCENT}%`;
    const line = `${stage}…${percent}`;
    if (line !== lastLine) console.error(line);
    lastLine = line;
  };
}
