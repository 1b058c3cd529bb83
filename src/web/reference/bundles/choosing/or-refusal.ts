import { AppError } from '../../../../core/foundation/api/errors.ts';

/** The configurator refuses a question that needs too much work. The page shows that, and goes on working. */
export function orRefusal<Answer>(ask: () => Answer): Answer | AppError {
  try {
    return ask();
  } catch (error) {
    if (error instanceof AppError) return error;
    throw error;
  }
}
