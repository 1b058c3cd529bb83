import { type RefObject, useEffect, useEffectEvent } from 'react';

/** Turns what was typed into the field's value. False when it cannot, in which case the field says why. */
type Finish = () => Promise<boolean>;

const unfinished = new Map<Element, Finish>();

/** For a field that holds text which is not yet its value. Its form calls `finish` before it is submitted. */
export function useUnfinishedInput(input: RefObject<Element | null>, isUnfinished: boolean, finish: Finish): void {
  const finishNow = useEffectEvent(finish);
  useEffect(() => {
    const element = input.current;
    if (!element || !isUnfinished) return undefined;
    unfinished.set(element, () => finishNow());
    return () => void unfinished.delete(element);
  }, [input, isUnfinished]);
}

export function unfinishedInputsOf(form: Element): Finish[] {
  return [...unfinished].filter(([element]) => form.contains(element)).map(([, finish]) => finish);
}
