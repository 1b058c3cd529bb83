import { type ReactNode, useState } from 'react';
import {
  createFamily,
  deleteFamily,
  moveFamily,
  retireFamily,
} from '../../../core/reference/catalog/admin-operations.ts';
import type { ProductFamily } from '../../../core/reference/catalog/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { ConfirmDialog, FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { HierarchyColumn } from './hierarchy-column.tsx';
import { NameDialog } from './name-dialog.tsx';
import { plainOptions } from './plain-options.ts';
import { RetirementWarning } from './retirement-warning.tsx';

interface Props {
  portfolio: string;
  portfolios: readonly string[];
  families: readonly ProductFamily[];
  family?: ProductFamily;
  onChange: (family: string) => void;
}

function MoveDialog({
  name,
  portfolio,
  portfolios,
  onChange,
  onClose,
}: Props & { name: string; onClose: () => void }): ReactNode {
  const form = useForm({ portfolio });
  const move = (): Promise<void> => call(moveFamily, { name, ...form.values }).then(() => onChange(name));
  return (
    <FormDialog title={`Move ${name}`} form={form} submitLabel="Move" onSubmit={move} onClose={onClose}>
      <SelectField label="To the portfolio" options={plainOptions(portfolios)} {...form.bind('portfolio')} />
    </FormDialog>
  );
}

function standingOf({ active_count, retired_count, is_withdrawn }: ProductFamily): string | number {
  if (is_withdrawn) return 'Withdrawn';
  return active_count === 0 && retired_count > 0 ? 'Retired' : active_count + retired_count;
}

export function FamilyColumn(props: Props): ReactNode {
  const { portfolio, families, family, onChange } = props;
  const { name = '', active_count = 0, retired_count = 0 } = family ?? {};
  const [asked, ask] = useState<'create' | 'move' | 'retire'>();
  const onClose = (): void => ask(undefined);
  const remove = useAction(() => call(deleteFamily, { name }), { success: 'The family was deleted.' });
  const members = families.filter((member) => member.portfolio === portfolio);
  return (
    <>
      <HierarchyColumn
        title="Families"
        choices={members.map((member) => ({ value: member.name, label: member.name, aside: standingOf(member) }))}
        value={name}
        onChange={onChange}
        note={portfolio !== '' && members.length === 0 && 'Create a family from this column’s menu.'}
        actions={[
          portfolio !== '' && { label: 'New family', onClick: () => ask('create') },
          name !== '' && { label: `Move ${name}`, onClick: () => ask('move') },
          active_count > 0 && { label: `Retire ${name}`, onClick: () => ask('retire') },
          name !== '' && active_count + retired_count === 0 && { label: `Delete ${name}`, onClick: remove.run },
        ]}
      />
      {asked === 'create' && (
        <NameDialog
          title={`New family in ${portfolio}`}
          hint="Rules and partner exceptions refer to a family by its name, so it cannot be renamed."
          onSave={(name) => call(createFamily, { name, portfolio }).then(() => onChange(name))}
          onClose={onClose}
        />
      )}
      {asked === 'move' && <MoveDialog {...props} name={name} onClose={onClose} />}
      {asked === 'retire' && (
        <ConfirmDialog
          title={`Retire every product of ${name}?`}
          submitLabel="Retire"
          success={`${name} was retired.`}
          onSubmit={() => call(retireFamily, { name })}
          onClose={onClose}
        >
          <RetirementWarning family={name} />
        </ConfirmDialog>
      )}
    </>
  );
}
