import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useMemo, useState } from 'react';
import { chosenIn, selectionFrom } from '../../../../core/features/contracts/changes/option-selection.ts';
import { optionChanges } from '../../../../core/features/contracts/changes/reconfigure.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import type { ChosenOption, OwnedBundle } from '../../../../core/quote/changes/contract-change.ts';
import { type BundleCatalogData, indexCatalog } from '../../../../core/reference/bundles/bundle-catalog.ts';
import { createShelf } from '../../../../core/reference/bundles/open-bundle.ts';
import { loadBundles } from '../../../../core/reference/bundles/operations.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loading } from '../../../foundation/controls/feedback/loadable.tsx';
import { Muted } from '../../../foundation/controls/layout/layout.tsx';
import { Modal } from '../../../foundation/controls/overlays/dialogs.tsx';
import { BundlePanel } from '../../../reference/bundles/choosing/bundle-panel.tsx';
import { orRefusal } from '../../../reference/bundles/choosing/or-refusal.ts';

const useStyles = makeStyles({
  options: { maxHeight: 'max(180px, 100vh - 290px)', overflowY: 'auto', paddingRight: tokens.spacingHorizontalS },
});

interface Props {
  bundle: OwnedBundle;
  /** What the dialog opens on. */
  options: readonly ChosenOption[];
  currency: string;
  onSave: (options: ChosenOption[]) => void;
  onClose: () => void;
}

function Reconfigurator({
  bundle,
  options,
  onSave,
  onClose,
  loaded,
}: Props & { loaded: BundleCatalogData }): ReactNode {
  const styles = useStyles();
  const [{ shelf, start }] = useState(() => {
    const shelf = createShelf(indexCatalog(loaded));
    return { shelf, start: orRefusal(() => selectionFrom(shelf, bundle.sku, options)) };
  });
  const [selection, setSelection] = useState(start);
  const chosen = useMemo(() => {
    if (selection instanceof AppError) return selection;
    const chosen = chosenIn(selection, shelf.catalog);
    const changes = orRefusal(() => optionChanges(bundle, chosen, shelf.catalog));
    return changes instanceof AppError ? changes : chosen;
  }, [bundle, selection, shelf]);
  const isRefused = chosen instanceof AppError;
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button appearance="primary" disabled={isRefused} onClick={() => !isRefused && onSave(chosen)}>
        Save
      </Button>
    </>
  );
  return (
    <Modal wide title={`Reconfigure ${bundle.name}`} {...{ actions, onClose }} isDirty={selection !== start}>
      {!(selection instanceof AppError) && (
        <div className={styles.options}>
          <BundlePanel {...{ shelf, selection }} onChange={setSelection} />
        </div>
      )}
      {isRefused ? (
        <Banner intent="error">{chosen.message}</Banner>
      ) : (
        <Muted>
          Subscriptions and support that you take out are credited. Hardware that you take out stays with the customer.
        </Muted>
      )}
    </Modal>
  );
}

/** The configurator, on a bundle that the customer already owns. */
export default function ReconfigureDialog(props: Props): ReactNode {
  const { bundle, currency, onClose } = props;
  const { data, error } = useQuery(loadBundles, { skus: [bundle.sku], currency });
  if (data) return <Reconfigurator {...props} loaded={data} />;
  return (
    <Modal wide title={`Reconfigure ${bundle.name}`} onClose={onClose}>
      {error ? <Banner intent="error">{error.message}</Banner> : <Loading message="Loading the options" />}
    </Modal>
  );
}
