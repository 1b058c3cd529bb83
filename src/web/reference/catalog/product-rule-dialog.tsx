import { Tag, TagGroup } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import { saveProductRule } from '../../../core/reference/catalog/admin-operations.ts';
import { type ProductRule, RULE_KIND_LABELS, type RuleValues } from '../../../core/reference/catalog/product-rule.ts';
import type { ConditionField } from '../../../core/reference/conditions/tree.ts';
import { call } from '../../foundation/api/client.ts';
import { CheckboxField, SelectField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../foundation/controls/inputs/lookup-field.tsx';
import { WholeNumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { ConditionEditor } from '../conditions/condition-editor.tsx';
import { searchSkus } from './search-skus.ts';

const BLANK: RuleValues = {
  name: '',
  kind: 'REQUIRES',
  condition: { match: 'all', conditions: [{ field: 'skus', operator: 'includes', value: [] }] },
  skus: [],
  minimum: null,
  maximum: null,
  explanation: '',
  is_active: true,
};

const HINTS: Record<RuleValues['kind'], string> = {
  REQUIRES: 'The quote must hold at least one of them.',
  EXCLUDES: 'The quote may hold none of them.',
  QUANTITY: 'Their quantities are added up, when any is quoted.',
  SUGGESTS: 'The seller is offered those that the quote lacks.',
};

interface Props {
  rule?: ProductRule;
  fields: readonly ConditionField[];
  onClose: () => void;
}

export function ProductRuleDialog({ rule, fields, onClose }: Props): ReactNode {
  const form = useRecordForm<RuleValues>(rule, rule ?? BLANK);
  const { kind, skus } = form.values;
  return (
    <FormDialog
      wide
      title={rule ? 'Edit the product rule' : 'New product rule'}
      form={form}
      submitLabel="Save"
      success="The rule was saved."
      onSubmit={() => call(saveProductRule, { ...form.values, id: rule?.id, version: rule?.version })}
      onClose={onClose}
    >
      <TextField label="Name" required {...form.bind('name')} />
      <strong>On a quote where</strong>
      <ConditionEditor fields={fields} {...form.bind('condition')} />
      <Columns>
        <SelectField label="The rule" options={optionsOf(RULE_KIND_LABELS)} hint={HINTS[kind]} {...form.bind('kind')} />
        <LookupField
          label="These products"
          search={searchSkus}
          value={null}
          error={form.errors.skus}
          conflict={form.bind('skus').conflict}
          onChange={(chosen) => chosen && form.set({ skus: [...new Set([...skus, chosen.value])] })}
        />
      </Columns>
      {skus.length > 0 && (
        <TagGroup
          aria-label="Chosen products"
          style={{ flexWrap: 'wrap' }}
          onDismiss={(_event, { value }) => form.set({ skus: skus.filter((sku) => sku !== value) })}
        >
          {skus.map((sku) => (
            <Tag key={sku} value={sku} dismissible dismissIcon={{ 'aria-label': 'Remove' }}>
              {sku}
            </Tag>
          ))}
        </TagGroup>
      )}
      {kind === 'QUANTITY' && (
        <Columns>
          <WholeNumberField label="Minimum" {...form.bind('minimum')} />
          <WholeNumberField label="Maximum" {...form.bind('maximum')} />
        </Columns>
      )}
      <TextField
        label="Why, for the seller"
        hint="Without this, the seller sees the rule’s name."
        {...form.bind('explanation')}
      />
      <CheckboxField label="Active" {...form.bind('is_active')} />
    </FormDialog>
  );
}
