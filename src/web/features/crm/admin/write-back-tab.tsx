import type { ReactNode } from 'react';
import {
  listCrmFields,
  type OrgOutline,
  outlineCrmOrg,
  type Stage,
} from '../../../../core/features/crm/admin-operations.ts';
import { type FieldLink, linksOf } from '../../../../core/features/crm/field-links.ts';
import { renewalStagesOf } from '../../../../core/features/crm/propose-mapping.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { CheckboxField, SelectField } from '../../../foundation/controls/inputs/fields.tsx';
import { Columns } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { bindChoice, bindSetting } from './bind-setting.ts';
import { LinkTable } from './link-table.tsx';
import type { MappingDraft } from './use-mapping-draft.ts';

const optionsOf = (stages: Stage[]): Option[] => stages.map(({ value }) => ({ value, label: value }));

function Stages({ draft, org }: { draft: MappingDraft; org: OrgOutline }): ReactNode {
  const { mapping } = draft;

  function milestone(name: 'accepted_stage' | 'booked_stage'): ReactNode {
    const lacking = org.record_types.filter(({ stages }) => !stages.some(({ value }) => value === mapping[name]));
    const names = listOf(lacking.map(({ label }) => label));
    return (
      <SelectField
        placeholder="Leave the stage as it is"
        hint={
          mapping[name] &&
          lacking.length > 0 &&
          `Opportunities of the record type ${names} do not have this stage, so their stage will not change.`
        }
        options={optionsOf(org.stages)}
        {...bindChoice(draft, name)}
      />
    );
  }
  return (
    <Card title="Stages" description="Each is set once. Later changes in Salesforce are left alone.">
      <Columns>
        {milestone('accepted_stage')}
        {milestone('booked_stage')}
      </Columns>
      <Columns>
        {org.record_types.length > 0 && (
          <SelectField
            placeholder="The integration user’s default"
            hint="Only those that the integration user has access to."
            options={org.record_types.filter(({ is_available }) => is_available)}
            {...bindChoice(draft, 'renewal_record_type')}
            onChange={(type) => draft.change({ ...mapping, renewal_record_type: type || null, renewal_stage: null })}
          />
        )}
        <SelectField
          placeholder="The first open stage"
          options={optionsOf(renewalStagesOf(org, mapping))}
          {...bindChoice(draft, 'renewal_stage')}
        />
      </Columns>
    </Card>
  );
}

export function WriteBackTab({ draft }: { draft: MappingDraft }): ReactNode {
  const outline = useQuery(outlineCrmOrg, {});
  const linksTo = (target: FieldLink['direction']): FieldLink[] =>
    linksOf(draft.mapping).filter(({ direction }) => direction === target);
  return (
    <>
      <Card
        title="Written to the opportunity"
        description="The primary quote writes these, as well as the products, the amount and the approved PDF."
      >
        <Loadable query={useQuery(listCrmFields, {})}>
          {(fields) => <LinkTable label="Fields written" links={linksTo('outbound')} {...{ fields, draft }} />}
        </Loadable>
      </Card>
      <Loadable query={outline}>
        {(org) => (
          <>
            <Card
              title="Written to each opportunity product"
              description="These are written as well as its quantity and its net total. Fields that are not mapped here are never changed."
            >
              <LinkTable label="Line fields written" links={linksTo('line')} fields={org.line_fields} draft={draft} />
              <CheckboxField
                hint="Their price book entries are created too. If this is off, the sync fails and names the missing products."
                {...bindSetting(draft, 'creates_products')}
              />
            </Card>
            <Stages draft={draft} org={org} />
          </>
        )}
      </Loadable>
    </>
  );
}
