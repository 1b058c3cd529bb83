import type { TableQuestion } from '../../../foundation/spreadsheets/reading.ts';
import type { AnyRecord } from './objects.ts';

export interface Problem {
  message: string;
  /** False when a file is missing or cannot be read. True when the records were read, and contradict each other. */
  wasRead: boolean;
  record?: AnyRecord;
}

/** Collects what stops an import, and what its admin is asked. */
export interface Findings {
  problems: Problem[];
  questions: Map<string, TableQuestion>;
  unreadable: (message: string) => void;
  inconsistent: (message: string, record?: AnyRecord) => void;
  ask: (question: TableQuestion) => void;
}

export function createFindings(): Findings {
  const problems: Problem[] = [];
  const questions = new Map<string, TableQuestion>();
  return {
    problems,
    questions,
    unreadable: (message) => void problems.push({ message, wasRead: false }),
    inconsistent: (message, record) => void problems.push({ message, wasRead: true, record }),
    ask: (question) => void questions.set(question.name, question),
  };
}
