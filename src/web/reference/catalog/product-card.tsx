import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { restoreProduct, retireProduct } from '../../../core/reference/catalog/admin-operations.ts';
import type { Product, ProductValues } from '../../../core/reference/catalog/product-values.ts';
import { CALENDAR_LABELS, DELIVERY_TYPE_LABELS } from '../../../core/reference/catalog/product.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { LookupField } from '../../foundation/controls/inputs/lookup-field.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { ProductDialog } from './product-dialog.tsx';
import { ProductPrices } from './product-prices.tsx';
import { RetirementWarning } from './retirement-warning.tsx';
import { searchSkus } from './search-skus.ts';

function RetireDialog({ product: { sku, version }, onClose }: { product: Product; onClose: () => void }): ReactNode {
  const form = useForm<{ replacement_sku: Option | null }>({ replacement_sku: null });
  return (
    <FormDialog
      title={`Retire ${sku}?`}
      form={form}
      submitLabel="Retire"
      success={`${sku} was retired.`}
      onSubmit={() =>
        call(retireProduct, { sku, version, replacement_sku: form.values.replacement_sku?.value ?? null })
      }
      onClose={onClose}
    >
      <RetirementWarning sku={sku} />
      <LookupField
        label="Replacement"
        hint="Offered on drafts and renewals."
        search={searchSkus}
        {...form.bind('replacement_sku')}
      />
    </FormDialog>
  );
}

export function ProductCard({
  product,
  onSaved,
}: {
  product: Product;
  onSaved: (saved: ProductValues) => void;
}): ReactNode {
  const { sku, version, is_retired } = product;
  const [asked, ask] = useState<'edit' | 'retire'>();
  const onClose = (): void => ask(undefined);
  const restore = useAction(() => call(restoreProduct, { sku, version }), { success: `${sku} is on sale again.` });
  return (
    <Card
      title={`${sku} ${product.name}`}
      description={product.description}
      badges={is_retired && <StatusBadge label="Retired" tone="pink" />}
      actions={
        <>
          <Button onClick={() => (is_retired ? restore.run() : ask('retire'))}>
            {is_retired ? 'Put back on sale' : 'Retire'}
          </Button>
          <Button onClick={() => ask('edit')}>Edit or move</Button>
        </>
      }
    >
      <Details>
        <Detail label="Delivery type">{DELIVERY_TYPE_LABELS[product.delivery_type]}</Detail>
        <Detail label="Calendar">{CALENDAR_LABELS[product.calendar]}</Detail>
        <Detail label="Entitlement">{product.entitlement}</Detail>
        <Detail label="Go-to-market">{product.go_to_market}</Detail>
        <Detail label="Discountable">{product.discountable ? 'Yes' : 'No'}</Detail>
        <Detail label="Support added with it">{product.support_sku}</Detail>
        {is_retired && <Detail label="Replacement">{product.replacement_sku}</Detail>}
      </Details>
      <ProductPrices key={sku} sku={sku} />
      {asked === 'edit' && <ProductDialog {...{ product, onSaved, onClose }} family={product.family} />}
      {asked === 'retire' && <RetireDialog {...{ product, onClose }} />}
    </Card>
  );
}
