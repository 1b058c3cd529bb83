import { Button, Checkbox } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { formatPercent, formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { matchesSearch } from '../../../core/foundation/text/search.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { DELIVERY_TYPE_LABELS, type DeliveryType } from '../../../core/reference/catalog/product.ts';
import { hardwareCosts, supportCosts, unitCosts } from '../../../core/reference/costs/cost-tables.ts';
import { type CostInForce, lookUpCosts } from '../../../core/reference/costs/operations.ts';
import type { ReferenceTable } from '../../../core/reference/settings/reference-table.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { SearchField } from '../../foundation/controls/inputs/search-field.tsx';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { useCan } from '../../foundation/session/session.ts';
import { RowDialog } from '../settings/row-dialog.tsx';
import { useToday } from '../settings/use-today.ts';

const TABLE_OF: Record<DeliveryType, ReferenceTable> = {
  SUBSCRIPTION: unitCosts,
  SERVICE: unitCosts,
  HARDWARE: hardwareCosts,
  SUPPORT: supportCosts,
};

function basisOf({ markup_pct, yearly_cases, counted_per }: CostInForce): string {
  if (yearly_cases !== null)
    return `A case; ${yearly_cases} a year for each ${counted_per === 'UNIT' ? 'unit' : 'line'}`;
  return markup_pct === null ? '' : `Plus ${formatPercent(markup_pct)} markup`;
}

const COLUMNS: Column<CostInForce>[] = [
  { id: 'sku', header: 'SKU', kind: 'tight', cell: ({ sku }) => sku, sortValue: ({ sku }) => sku },
  { id: 'name', header: 'Product', cell: ({ name }) => name, sortValue: ({ name }) => name },
  {
    id: 'kind',
    header: 'Delivery type',
    cell: (row) => DELIVERY_TYPE_LABELS[row.delivery_type],
    sortValue: (row) => row.delivery_type,
  },
  {
    id: 'cost',
    header: 'Unit cost',
    kind: 'numeric',
    cell: ({ unit_cost }) =>
      unit_cost === null ? <StatusBadge label="No cost" tone="warning" /> : `$${formatUnitPrice(unit_cost, 'USD')}`,
    sortValue: ({ unit_cost }) => unit_cost,
  },
  { id: 'basis', header: 'Basis', cell: basisOf },
  {
    id: 'from',
    header: 'Since',
    kind: 'tight',
    cell: ({ effective_from }) => effective_from && formatDate(effective_from),
  },
];

export function CostLookup(): ReactNode {
  const query = useQuery(lookUpCosts, {});
  const mayChange = useCan('edit_margin');
  const today = useToday();
  const [search, setSearch] = useUrlState('search', '');
  const [only, setOnly] = useUrlState('only', '');
  const [costing, setCosting] = useState<CostInForce>();
  const isShown = ({ sku, name, family, unit_cost }: CostInForce): boolean =>
    matchesSearch(search, sku, name, family) && (only !== 'missing' || unit_cost === null);
  const action: Column<CostInForce> = {
    id: 'actions',
    header: 'Actions',
    kind: 'actions',
    cell: (row) => (
      <Button size="small" appearance="subtle" aria-label={`Set cost of ${row.sku}`} onClick={() => setCosting(row)}>
        Set cost
      </Button>
    ),
  };
  return (
    <Card>
      <Row gap="m">
        <SearchField label="Search SKUs" value={search} onChange={setSearch} />
        <Checkbox
          label="Only those without a cost"
          checked={only === 'missing'}
          onChange={(_event, { checked }) => setOnly(checked ? 'missing' : '')}
        />
      </Row>
      <Loadable query={query}>
        {(costs) => (
          <DataTable
            label="Costs today"
            columns={mayChange ? [...COLUMNS, action] : COLUMNS}
            rows={costs.filter(isShown)}
            rowKey={({ sku }) => sku}
            empty={<EmptyState title="No SKUs match" />}
          />
        )}
      </Loadable>
      {costing && (
        <RowDialog
          table={TABLE_OF[costing.delivery_type]}
          row={{ ...costing, cost_per_case: costing.unit_cost, effective_from: today }}
          onClose={() => setCosting(undefined)}
        />
      )}
    </Card>
  );
}
