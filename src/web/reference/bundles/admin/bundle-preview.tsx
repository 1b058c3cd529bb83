import { Button } from '@fluentui/react-components';
import { type ReactNode, useMemo, useState } from 'react';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { formatMoney } from '../../../../core/foundation/money/format.ts';
import { indexCatalog } from '../../../../core/reference/bundles/bundle-catalog.ts';
import { selectionOf } from '../../../../core/reference/bundles/choosing.ts';
import { createShelf } from '../../../../core/reference/bundles/open-bundle.ts';
import type { BundleRecord } from '../../../../core/reference/bundles/operations.ts';
import { priceOfSelection, type Selection } from '../../../../core/reference/bundles/selection.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { SelectField } from '../../../foundation/controls/inputs/fields.tsx';
import { Row } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { plainOptions } from '../../catalog/plain-options.ts';
import { BundlePanel } from '../choosing/bundle-panel.tsx';
import { orRefusal } from '../choosing/or-refusal.ts';
import { SizeItPanel } from '../choosing/size-it-panel.tsx';

/** A full year costs the same whichever day it starts on. */
const ONE_YEAR = { contract_start_date: '2000-01-01', contract_length: 12 };

export function BundlePreview({
  bundle,
  onCurrency,
}: {
  bundle: BundleRecord;
  onCurrency: (currency: string) => void;
}): ReactNode {
  const { sku, catalog, currencies, definition } = bundle;
  const { shelf, start, skus, terms } = useMemo(() => {
    const shelf = createShelf(indexCatalog(catalog));
    const start = orRefusal(() => selectionOf(shelf, sku));
    return { shelf, start, skus: [sku], terms: { ...ONE_YEAR, currency_code: catalog.currency } };
  }, [catalog, sku]);
  const [tried, setTried] = useState<{ on: object; selection: Selection }>();
  const [isSizing, setSizing] = useState(false);
  const selection = tried?.on === shelf ? tried.selection : start;
  const price =
    selection instanceof AppError ? selection : orRefusal(() => priceOfSelection(selection, shelf.catalog, terms));

  function show(next: Selection): void {
    setTried({ on: shelf, selection: next });
    setSizing(false);
  }

  const actions = definition.questions.length > 0 && (
    <Button onClick={() => setSizing(!isSizing)}>{isSizing ? 'Back to the options' : 'Size it'}</Button>
  );
  return (
    <Card title="Preview" description="The draft, as sellers will get it." actions={actions}>
      {isSizing ? (
        <SizeItPanel {...{ shelf, skus, terms }} onUse={show} />
      ) : (
        !(selection instanceof AppError) && <BundlePanel shelf={shelf} selection={selection} onChange={show} />
      )}
      {price instanceof AppError && <Banner intent="error">{price.message}</Banner>}
      <Row spread bottom>
        <SelectField
          label="Currency"
          options={plainOptions(currencies)}
          value={catalog.currency}
          onChange={onCurrency}
        />
        {typeof price === 'string' && !isSizing && (
          <span role="status">
            One year, before support: <strong>{formatMoney(price, catalog.currency)}</strong>
          </span>
        )}
      </Row>
    </Card>
  );
}
