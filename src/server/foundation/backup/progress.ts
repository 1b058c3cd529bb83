/** Hears which stage the work is in and, where that can be known, how much of the stage is done, from 0 to 1. */
export type OnProgress = (stage: string, share?: number) => void;
