import { type ReactNode, useState } from 'react';
import { deletePortfolio, savePortfolio } from '../../../core/reference/catalog/admin-operations.ts';
import type { ProductFamily } from '../../../core/reference/catalog/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { HierarchyColumn } from './hierarchy-column.tsx';
import { NameDialog } from './name-dialog.tsx';

interface Props {
  portfolios: readonly string[];
  families: readonly ProductFamily[];
  value: string;
  onChange: (portfolio: string) => void;
}

export function PortfolioColumn({ portfolios, families, value, onChange }: Props): ReactNode {
  const [asked, ask] = useState<'create' | 'rename'>();
  const remove = useAction(() => call(deletePortfolio, { name: value }), { success: 'The portfolio was deleted.' });
  const sizeOf = (name: string): number => families.filter(({ portfolio }) => portfolio === name).length;
  const old_name = asked === 'rename' ? value : undefined;
  return (
    <>
      <HierarchyColumn
        title="Portfolios"
        choices={portfolios.map((name) => ({ value: name, label: name, aside: sizeOf(name) }))}
        {...{ value, onChange }}
        note={portfolios.length === 0 && 'Create a portfolio from this column’s menu, or import a price list.'}
        actions={[
          { label: 'New portfolio', onClick: () => ask('create') },
          value !== '' && { label: `Rename ${value}`, onClick: () => ask('rename') },
          value !== '' && sizeOf(value) === 0 && { label: `Delete ${value}`, onClick: remove.run },
        ]}
      />
      {asked && (
        <NameDialog
          title={old_name ? 'Rename the portfolio' : 'New portfolio'}
          initial={old_name}
          onSave={(name) => call(savePortfolio, { name, old_name }).then(() => onChange(name))}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}
