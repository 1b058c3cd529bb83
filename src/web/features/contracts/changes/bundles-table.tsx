import { Button } from '@fluentui/react-components';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { formatCount } from '../../../../core/foundation/text/words.ts';
import type { ChosenOption, ContractChange, OwnedBundle } from '../../../../core/quote/changes/contract-change.ts';
import { DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Row } from '../../../foundation/controls/layout/layout.tsx';
import { WithNote } from '../contract-columns.tsx';
import type { ChangeEdits } from './use-change-edits.ts';

const ReconfigureDialog = lazy(() => import('./reconfigure-dialog.tsx'));

interface Props {
  change: ContractChange;
  currency: string;
  edits: ChangeEdits;
}

/** The contract's bundles, each of which can be given other options. It shows nothing when there are none. */
export function BundlesTable({ change, currency, edits }: Props): ReactNode {
  const [open, setOpen] = useState<OwnedBundle>();
  const { reconfigured = change.reconfigured } = edits.typed;
  const chosenFor = ({ contract_line_id }: OwnedBundle): ChosenOption[] | undefined =>
    reconfigured.find((each) => each.contract_line_id === contract_line_id)?.options;

  function choose({ contract_line_id }: OwnedBundle, options?: ChosenOption[]): void {
    const others = reconfigured.filter((each) => each.contract_line_id !== contract_line_id);
    edits.edit({ reconfigured: options ? [...others, { contract_line_id, options }] : others });
    setOpen(undefined);
  }

  const actionsOf = (bundle: OwnedBundle): ReactNode => (
    <Row>
      <Button size="small" aria-label={`Reconfigure ${bundle.name}`} onClick={() => setOpen(bundle)}>
        Reconfigure
      </Button>
      {chosenFor(bundle) && (
        <Button size="small" aria-label={`Keep the options of ${bundle.name}`} onClick={() => choose(bundle)}>
          Keep the options
        </Button>
      )}
    </Row>
  );
  return (
    <>
      <DataTable
        label="Bundles"
        rows={change.bundles}
        rowKey={({ contract_line_id }) => contract_line_id}
        pageSize={5}
        empty={null}
        columns={[
          { id: 'bundle', header: 'Bundle', cell: ({ sku, name }) => <WithNote note={sku}>{name}</WithNote> },
          { id: 'owned', header: 'Owns', kind: 'numeric', cell: ({ quantity }) => formatCount(quantity) },
          { id: 'state', header: 'Options', cell: (bundle) => (chosenFor(bundle) ? 'Reconfigured' : 'Unchanged') },
          { id: 'actions', header: 'Actions', kind: 'actions', cell: actionsOf },
        ]}
      />
      <Suspense>
        {open && (
          <ReconfigureDialog
            bundle={open}
            options={chosenFor(open) ?? open.options}
            currency={currency}
            onSave={(options) => choose(open, options)}
            onClose={() => setOpen(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}
