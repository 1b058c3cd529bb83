/** Called with the present stage of the work and, where it is known, the progress of that stage from 0 to 1. */
export type OnProgress = (stage: string, share?: number) => void;
