import { useSearchParams } from 'react-router-dom';
import type { GridFilter, GridQuery } from '../../../core/foundation/grids/grid.ts';

type Changes = Record<string, string | readonly string[]>;

export interface GridAddress extends Omit<GridQuery, 'opportunity_id'> {
  page: number;
  /** Empty for the module's own choice. */
  columns: string[];
  /** All but the page, as a saved view holds it. */
  view: string;
  /** Any change but one of the page goes back to the first page. An empty value removes the parameter. */
  change: (changes: Changes) => void;
  showView: (view: string) => void;
}

/** A grid's state lives in the address: `?q=`, `summary`, `sort` (`-` first for descending), `columns`, `page` and each filter's id. */
export function useGridAddress(filters: readonly GridFilter[]): GridAddress {
  const [params, setParams] = useSearchParams();
  const view = new URLSearchParams(params);
  view.delete('page');
  const sort = params.get('sort');

  function change(changes: Changes): void {
    const next = new URLSearchParams(view);
    for (const [name, value] of Object.entries(changes)) {
      next.delete(name);
      const values = [value].flat();
      if (values.some(Boolean)) for (const each of values) next.append(name, each);
    }
    setParams(next, { replace: true });
  }

  return {
    search: params.get('q') ?? '',
    summary: params.get('summary') ?? undefined,
    sort: sort ? { id: sort.replace(/^-/, ''), desc: sort.startsWith('-') } : undefined,
    filters: Object.fromEntries(filters.filter(({ id }) => params.has(id)).map(({ id }) => [id, params.getAll(id)])),
    columns: params.get('columns')?.split(',') ?? [],
    page: Math.max(0, (Number.parseInt(params.get('page') ?? '') || 1) - 1),
    view: view.toString(),
    change,
    showView: (saved) => setParams(saved),
  };
}
