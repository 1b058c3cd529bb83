import type { ComponentProps, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import type { DeliveryType } from '../../../core/reference/catalog/product.ts';
import {
  depreciationShares,
  exchangeRates,
  hardwareCosts,
  markups,
  supportCosts,
  unitCosts,
} from '../../../core/reference/costs/cost-tables.ts';
import { type CostInForce, lookUpCosts } from '../../../core/reference/costs/operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { type TabDefinition, Tabs } from '../../foundation/controls/navigation/tabs.tsx';
import { AuditTrail } from '../settings/audit-trail.tsx';
import { ReferenceEditor } from '../settings/reference-editor.tsx';
import { CostLookup } from './cost-lookup.tsx';

interface Props extends ComponentProps<typeof ReferenceEditor> {
  title: string;
  description: string;
  /** The label of the table's tab. */
  tab: string;
  firstTab?: TabDefinition;
}

function TablePage({ title, description, tab, firstTab, ...editor }: Props): ReactNode {
  return (
    <Page title={title} description={description}>
      <Tabs
        tabs={[
          firstTab ?? false,
          { id: 'table', label: tab, content: <ReferenceEditor {...editor} /> },
          {
            id: 'history',
            label: 'History',
            content: <AuditTrail area={editor.table === exchangeRates ? 'exchange_rates' : 'costs'} />,
          },
        ]}
      />
    </Page>
  );
}

function useProducts(...kinds: DeliveryType[]): CostInForce[] {
  return useQuery(lookUpCosts, {}).data?.filter(({ delivery_type }) => kinds.includes(delivery_type)) ?? [];
}

function useSkuOptions(...kinds: DeliveryType[]): Record<string, Option[]> {
  return { sku: useProducts(...kinds).map(({ sku, name }) => ({ value: sku, label: `${sku} · ${name}` })) };
}

export function CostLookupScreen(): ReactNode {
  return (
    <TablePage
      title="Cost lookup"
      description="What each SKU costs us today, in US dollars. A quote with a SKU that has no cost has an unknown margin."
      firstTab={{ id: 'lookup', label: 'All SKUs', content: <CostLookup /> }}
      tab="Subscription and service costs"
      table={unitCosts}
      options={useSkuOptions('SUBSCRIPTION', 'SERVICE')}
    />
  );
}

export function HardwareCostsScreen(): ReactNode {
  const { id } = useParams();
  const options = useSkuOptions('HARDWARE');
  return (
    <TablePage
      title="Hardware SKU costs"
      description="What we pay for one unit, in US dollars. Markup is added to it."
      tab="Costs"
      table={hardwareCosts}
      options={options}
      initialSearch={options.sku?.find(({ value }) => value === id)?.value}
    />
  );
}

export function SupportCasesScreen(): ReactNode {
  return (
    <TablePage
      title="Support cases"
      description="Support costs the cases expected in a year, times the cost of one, times the years covered."
      tab="Cases"
      table={supportCosts}
      options={useSkuOptions('SUPPORT')}
    />
  );
}

export function MarkupScreen(): ReactNode {
  const families = [...new Set(useProducts('HARDWARE').map(({ family }) => family))].sort();
  return (
    <TablePage
      title="Markup"
      description="Freight, duty and handling, added to the cost of hardware. A family's own markup overrides the one for all hardware."
      tab="Markups"
      table={markups}
      options={{ family: families.map((family) => ({ value: family, label: family })) }}
    />
  );
}

export function DepreciationScreen(): ReactNode {
  return (
    <TablePage
      title="Duration depreciation"
      description="The share of its cost that rented hardware uses up over a term. Hardware that is sold always costs 100%."
      tab="Shares"
      table={depreciationShares}
    />
  );
}

export function ExchangeRatesScreen(): ReactNode {
  return (
    <TablePage
      title="Exchange rates"
      description="For approval thresholds, reports and costs. A quote freezes its rate when it is submitted, and cannot be submitted without one."
      tab="Rates"
      table={exchangeRates}
    />
  );
}
