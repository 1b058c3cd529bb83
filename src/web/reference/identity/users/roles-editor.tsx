import { Button, makeStyles, Select, tokens } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons/svg/dismiss';
import { type ReactNode, useState } from 'react';
import { type Option, optionsOf } from '../../../../core/foundation/api/schemas.ts';
import { matchesSearch } from '../../../../core/foundation/text/search.ts';
import { REGIONS, type Role, ROLE_LABELS } from '../../../../core/reference/identity/roles.ts';
import type { Grant } from '../../../../core/reference/identity/user-operations.ts';
import { describedBy } from '../../../foundation/controls/editing/conflict-note.tsx';
import { CheckboxGroupField } from '../../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../../foundation/controls/inputs/lookup-field.tsx';
import type { Binding } from '../../../foundation/controls/inputs/use-form.ts';
import { Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { useSession } from '../../../foundation/session/session.ts';
import { AccountField } from './account-field.tsx';

const REGION_OPTIONS = REGIONS.map((region) => ({ value: region, label: region }));
const ROLE_OPTIONS = optionsOf(ROLE_LABELS).sort((left, right) => left.label.localeCompare(right.label));

const useStyles = makeStyles({
  grant: {
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}`,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusMedium,
  },
});

function AssignedAccounts({ value: ids, onChange, known }: Binding<string[]> & { known: Option[] }): ReactNode {
  const [accounts, setAccounts] = useState(known);
  const nameOf = (id: string): string => accounts.find(({ value }) => value === id)?.label ?? id;
  function add(account: Option | null): void {
    if (!account || ids.includes(account.value)) return;
    setAccounts([...accounts, account]);
    onChange([...ids, account.value]);
  }
  return (
    <>
      <AccountField label="Add an account" value={null} onChange={add} />
      <Row>
        {ids.map((id) => (
          <Button
            key={id}
            size="small"
            shape="circular"
            aria-label={`Remove ${nameOf(id)}`}
            icon={<DismissRegular />}
            iconPosition="after"
            onClick={() => onChange(ids.filter((other) => other !== id))}
          >
            {nameOf(id)}
          </Button>
        ))}
      </Row>
    </>
  );
}

function GrantEditor({
  grant,
  accounts,
  onChange,
}: {
  grant: Grant;
  accounts: Option[];
  onChange: (grant: Grant | null) => void;
}): ReactNode {
  const label = ROLE_LABELS[grant.value];
  const values = {
    value: grant.assignment_value,
    onChange: (assignment_value: string[]) => onChange({ ...grant, assignment_value }),
  };
  return (
    <div role="group" aria-label={label} className={useStyles().grant}>
      <Stack gap="s">
        <Row spread>
          <strong>{label}</strong>
          <Row>
            <Select
              aria-label="Assignment"
              value={grant.assignment ?? ''}
              onChange={(_event, { value }) =>
                onChange({ ...grant, assignment: (value || null) as Grant['assignment'], assignment_value: [] })
              }
            >
              <option value="">No assignment</option>
              <option value="REGION">Assigned to regions</option>
              <option value="ACCOUNT">Assigned to accounts</option>
            </Select>
            <Button
              appearance="subtle"
              aria-label={`Remove ${label}`}
              icon={<DismissRegular />}
              onClick={() => onChange(null)}
            />
          </Row>
        </Row>
        {grant.assignment === 'REGION' && <CheckboxGroupField label="Regions" options={REGION_OPTIONS} {...values} />}
        {grant.assignment === 'ACCOUNT' && <AssignedAccounts known={accounts} {...values} />}
      </Stack>
    </div>
  );
}

export function RolesEditor({
  value: grants,
  onChange,
  error,
  conflict,
  accounts,
  withoutRootAdmin,
}: Binding<Grant[]> & { accounts: Option[]; withoutRootAdmin?: boolean }): ReactNode {
  const offersRootAdmin = useSession().user.own_role_ids.includes('ROOT_ADMIN') && !withoutRootAdmin;
  const assignmentOf = (id: string): string => accounts.find(({ value }) => value === id)?.label ?? id;
  const inWords = ({ value, assignment_value }: Grant): string =>
    ROLE_LABELS[value] + (assignment_value.length > 0 ? ` (${assignment_value.map(assignmentOf).join(', ')})` : '');
  // A role may be held twice, once for regions and once for accounts.
  const isOffered = ({ value }: Option): boolean =>
    (offersRootAdmin || value !== 'ROOT_ADMIN') &&
    !grants.some((grant) => grant.value === value && grant.assignment === null);
  return (
    <Stack gap="s">
      {grants.map((grant, index) => (
        <GrantEditor
          key={`${grant.value} ${index}`}
          {...{ grant, accounts }}
          onChange={(changed) => onChange(grants.flatMap((other) => (other === grant ? (changed ?? []) : other)))}
        />
      ))}
      <LookupField
        label="Add a role"
        hint="An assignment shows the user the quotes of those regions or accounts, and lets them approve there."
        search={async (text) => ROLE_OPTIONS.filter(isOffered).filter(({ label }) => matchesSearch(text, label))}
        value={null}
        error={error}
        conflict={describedBy(conflict, (theirs: Grant[]) => theirs.map(inWords).join(', '))}
        onChange={(role) =>
          role && onChange([...grants, { value: role.value as Role, assignment: null, assignment_value: [] }])
        }
      />
    </Stack>
  );
}
