import type { ReactNode } from 'react';
import { type CrmField, listCrmFields } from '../../../../core/features/crm/admin-operations.ts';
import { type FieldLink, inboundLinksOf } from '../../../../core/features/crm/field-links.ts';
import { CURRENCY_CODES } from '../../../../core/foundation/money/currencies.ts';
import { matchesSearch } from '../../../../core/foundation/text/search.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { CheckboxField, SelectField } from '../../../foundation/controls/inputs/fields.tsx';
import { WholeNumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { SearchField } from '../../../foundation/controls/inputs/search-field.tsx';
import { Columns } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../../foundation/controls/navigation/use-url-state.ts';
import { bindChoice, bindSetting } from './bind-setting.ts';
import { keyOf, LinkTable } from './link-table.tsx';
import type { MappingDraft } from './use-mapping-draft.ts';

const CURRENCIES = CURRENCY_CODES.map((code) => ({ value: code, label: code }));

/** The links that are read, with the quote form's own fields whether or not they are mapped. */
function linksRead({ mapping, saved }: MappingDraft): FieldLink[] {
  const onForm = saved.form_fields.map((field): FieldLink => ({ ...field, direction: 'added', path: null }));
  const links = inboundLinksOf(mapping);
  const ordered = [...links.filter(({ direction }) => direction !== 'added'), ...onForm, ...links];
  return [...new Map(ordered.map((link) => [keyOf(link), link])).values()];
}

function FieldsRead({ draft, fields }: { draft: MappingDraft; fields: CrmField[] }): ReactNode {
  const [text, setText] = useUrlState('field', '');
  const links = linksRead(draft).filter(({ label, path }) => matchesSearch(text, label, path));
  return (
    <>
      <Card title="Where Salesforce has no value" description="A value on the opportunity always comes first.">
        <CheckboxField
          hint="Its billing country, or else its shipping country. To move a country, add it under Value maps."
          {...bindSetting(draft, 'region_from_country')}
        />
        <Columns>
          <WholeNumberField hint="Leave it empty to ask the seller." {...bindSetting(draft, 'default_payment_days')} />
          <SelectField
            placeholder="None, so no programme discount"
            options={draft.saved.partner_types}
            {...bindChoice(draft, 'default_partner_type')}
          />
          {!fields.some(({ path }) => path === 'CurrencyIsoCode') && (
            <SelectField placeholder="Not set" options={CURRENCIES} {...bindChoice(draft, 'org_currency')} />
          )}
        </Columns>
      </Card>
      <Card
        title="Read from the opportunity"
        description="When a quote is created. Quotes that exist keep their values."
      >
        <SearchField label="Find a field" value={text} onChange={setText} />
        <LinkTable label="Fields read" {...{ links, fields, draft }} />
      </Card>
    </>
  );
}

export function FieldMappingTab({ draft }: { draft: MappingDraft }): ReactNode {
  return (
    <Loadable query={useQuery(listCrmFields, {})}>{(fields) => <FieldsRead draft={draft} fields={fields} />}</Loadable>
  );
}
