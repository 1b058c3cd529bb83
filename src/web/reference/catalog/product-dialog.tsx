import { type ReactNode, useState } from 'react';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import { getCatalogChoices, getProduct, saveProduct } from '../../../core/reference/catalog/admin-operations.ts';
import { listProductFamilies } from '../../../core/reference/catalog/operations.ts';
import { effectOnPrices, type Product, type ProductValues } from '../../../core/reference/catalog/product-values.ts';
import { CALENDAR_LABELS, DELIVERY_TYPE_LABELS, SOLD_AS_LABELS } from '../../../core/reference/catalog/product.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { CheckboxField, SelectField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { plainOptions } from './plain-options.ts';

const BLANK: Omit<ProductValues, 'family'> = {
  sku: '',
  name: '',
  description: '',
  delivery_type: 'SUBSCRIPTION',
  calendar: 'ANNUAL',
  entitlement: '',
  go_to_market: '',
  discountable: true,
  is_free: false,
  percent_of_parent: false,
  support_sku: null,
  sold_as: 'ANY',
};

interface Props {
  product?: Product;
  family: string;
  onSaved: (product: ProductValues) => void;
  onClose: () => void;
}

export function ProductDialog({ product, family, onSaved, onClose }: Props): ReactNode {
  const form = useRecordForm<ProductValues>(product, product ?? { ...BLANK, family });
  const { values } = form;
  const families = useQuery(listProductFamilies, {}).data?.map(({ name }) => name) ?? [family];
  const supportSkus = useQuery(getCatalogChoices, {}).data?.support_skus ?? [];
  const prices = useQuery(getProduct, product ? { sku: product.sku } : null).data?.prices ?? [];
  const isPriced = prices.some(({ status }) => status !== 'WITHDRAWN') || 'confirms_prices' in form.errors;
  const effect = product && isPriced ? effectOnPrices(product, values) : undefined;
  const [confirmed, setConfirmed] = useState<string>();
  const confirms_prices = effect !== undefined && effect === confirmed;

  function chooseDelivery(delivery_type: ProductValues['delivery_type']): void {
    const isBoughtOnce = delivery_type === 'HARDWARE' || delivery_type === 'SERVICE';
    const usual = {
      calendar: isBoughtOnce ? 'ONE_TIME' : 'ANNUAL',
      discountable: delivery_type !== 'SERVICE',
    } as const;
    form.set({ delivery_type, percent_of_parent: false, ...(product ? {} : usual) });
  }
  return (
    <FormDialog
      wide
      title={product ? `Edit ${product.sku}` : 'New product'}
      form={form}
      submitLabel="Save"
      success="The product was saved."
      onSubmit={() =>
        call(saveProduct, { ...values, confirms_prices, version: product?.version }).then(() => onSaved(values))
      }
      onClose={onClose}
    >
      <Columns>
        <TextField label="SKU" required disabled={Boolean(product)} {...form.bind('sku')} />
        <TextField label="Name" printed required {...form.bind('name')} />
        <SelectField label="Product family" options={plainOptions(families)} {...form.bind('family')} />
        <SelectField
          label="Delivery type"
          options={optionsOf(DELIVERY_TYPE_LABELS)}
          {...form.bind('delivery_type')}
          onChange={chooseDelivery}
        />
        <SelectField
          label="Calendar"
          hint="The period that a price pays for."
          options={optionsOf(CALENDAR_LABELS)}
          {...form.bind('calendar')}
        />
        <SelectField
          label="Support added with it"
          placeholder="None"
          options={plainOptions([...new Set([...supportSkus, product?.support_sku ?? []].flat())])}
          value={values.support_sku ?? ''}
          error={form.errors.support_sku}
          onChange={(sku) => form.set({ support_sku: sku || null })}
        />
        <SelectField
          label="Sold"
          hint="A spare is for customers who own a bundle that offers it."
          options={optionsOf(SOLD_AS_LABELS)}
          value={values.sold_as ?? 'ANY'}
          onChange={(sold_as) => form.set({ sold_as })}
        />
        <TextField label="Entitlement" placeholder="Per device" {...form.bind('entitlement')} />
        <TextField label="Go-to-market" placeholder="Direct and channel" {...form.bind('go_to_market')} />
      </Columns>
      {effect && (
        <Banner intent="warning">
          {effect}
          <CheckboxField
            label="Change it anyway"
            value={confirms_prices}
            onChange={(isConfirmed) => setConfirmed(isConfirmed ? effect : undefined)}
          />
        </Banner>
      )}
      <TextField label="Description" printed {...form.bind('description')} />
      <Columns>
        <CheckboxField
          label="Discountable"
          hint="Quote-wide and channel discounts apply."
          {...form.bind('discountable')}
        />
        <CheckboxField label="Free" hint="A price of zero needs no approval." {...form.bind('is_free')} />
        {values.delivery_type === 'SUPPORT' && (
          <CheckboxField
            label="Priced from parent"
            hint="A share of the line that it covers."
            {...form.bind('percent_of_parent')}
          />
        )}
      </Columns>
    </FormDialog>
  );
}
