import { useSearchParams } from 'react-router-dom';

/** State that lives in the address, so that it can be linked to and survives a reload. */
export function useUrlState<Value extends string = string>(
  name: string,
  fallback: NoInfer<Value>,
): [Value, (value: Value) => void] {
  const [params, setParams] = useSearchParams();
  function set(value: Value): void {
    const next = new URLSearchParams(params);
    if (value === fallback) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true });
  }
  return [(params.get(name) as Value | null) ?? fallback, set];
}
