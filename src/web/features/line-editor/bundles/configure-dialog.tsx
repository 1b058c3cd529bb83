import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import useSWR from 'swr';
import { useSnapshot } from 'valtio';
import {
  configureLine,
  forcedChanges,
  openingSelection,
} from '../../../../core/features/line-editor/bundles/bundle-edits.ts';
import { optionsInWords } from '../../../../core/features/line-editor/merging/merge-bundles.ts';
import { AppError, messageOf } from '../../../../core/foundation/api/errors.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { withLinesUnder } from '../../../../core/quote/line-tree.ts';
import { toPricingHeader } from '../../../../core/quote/pricing-input.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { indexCatalog, productName } from '../../../../core/reference/bundles/bundle-catalog.ts';
import { type BundleShelf, createShelf } from '../../../../core/reference/bundles/open-bundle.ts';
import { loadBundles } from '../../../../core/reference/bundles/operations.ts';
import type { Selection } from '../../../../core/reference/bundles/selection.ts';
import { questionsOf } from '../../../../core/reference/bundles/size-it.ts';
import { call } from '../../../foundation/api/client.ts';
import { ConflictNote } from '../../../foundation/controls/editing/conflict-note.tsx';
import { unfinishedInputsOf } from '../../../foundation/controls/editing/unfinished-input.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loading } from '../../../foundation/controls/feedback/loadable.tsx';
import { Modal } from '../../../foundation/controls/overlays/dialogs.tsx';
import { notifyError } from '../../../foundation/host/notices.ts';
import { BundlePanel } from '../../../reference/bundles/choosing/bundle-panel.tsx';
import { orRefusal } from '../../../reference/bundles/choosing/or-refusal.ts';
import { SizeItPanel } from '../../../reference/bundles/choosing/size-it-panel.tsx';
import type { Editor, View } from '../state/editor.ts';
import { addProducts, attempt, newId } from '../state/line-actions.ts';
import { TrialFigures } from './trial-figures.tsx';
import type { Configuring } from './use-configuring.tsx';

const useStyles = makeStyles({
  // The options scroll by themselves, so that the figures below them stay in sight.
  options: {
    maxHeight: 'max(180px, 100vh - 290px)',
    overflowY: 'auto',
    paddingRight: tokens.spacingHorizontalS,
    scrollPaddingTop: '48px',
  },
});

interface Props {
  editor: Editor;
  quote: Quote;
  configuring: Configuring;
  onClose: () => void;
}

interface Opened {
  shelf: BundleShelf;
  start: Selection;
  /** The family's models, among which Size it chooses. */
  models: string[];
}

async function open(editor: Editor, configuring: Configuring): Promise<Opened> {
  const { id, sku, wanted } = configuring;
  const currency = editor.state.view.draft.fields.currency_code;
  const catalog = indexCatalog(await call(loadBundles, { skus: [sku], currency, with_family: true }));
  if (!catalog.bundles.has(sku)) throw new AppError('REFUSED', `${sku} has no options to choose from.`);
  await editor.lookUp([...catalog.products.keys()]);
  const shelf = createShelf(catalog);
  const family = catalog.products.get(sku)?.family;
  return {
    shelf,
    start: openingSelection(shelf, editor.state.view.pricedDraft.lines(), { id, sku }, wanted),
    models: [...catalog.bundles.keys()].filter((model) => catalog.products.get(model)?.family === family),
  };
}

function Configurator({ editor, quote, configuring, onClose, shelf, start, models }: Props & Opened): ReactNode {
  const styles = useStyles();
  const { catalog } = shelf;
  const view = useSnapshot(editor.state, { sync: true }).view as View;
  const [selection, setSelection] = useState(start);
  const [isSizing, setSizing] = useState(false);
  const [isNew] = useState(!view.draft.lines.has(configuring.id));
  const { ordered, tryOut, terms } = useMemo(() => {
    const { adjustment: _adjustment, ...terms } = toPricingHeader(view.draft.fields, view.pricedDraft.rates);
    return { ordered: view.pricedDraft.lines(), tryOut: editor.startTrial(), terms };
  }, [editor, view]);
  const trial = useMemo(
    () =>
      orRefusal(() => {
        const { id, sku, quantity = 1 } = configuring;
        const line = view.draft.lines.get(id) ?? { id, sku, quantity, section: ordered.at(-1)?.section };
        const edit = configureLine(ordered, line, selection, catalog, newId);
        return { ...edit, priced: tryOut(edit.commands) };
      }),
    [configuring, view, ordered, selection, catalog, tryOut],
  );

  // The quote goes on taking in other people's changes while the dialog is open.
  const onQuote = useMemo(() => {
    const lines = withLinesUnder(ordered, new Set([configuring.id]));
    return lines.length > 0 ? optionsInWords(lines) : null;
  }, [ordered, configuring]);
  const [seen, setSeen] = useState(onQuote);
  const isDisputed = onQuote !== seen;
  const [forced] = useState(() => forcedChanges(shelf, ordered, configuring.id));
  const options = useRef<HTMLDivElement>(null);

  function settle(side: 'mine' | 'theirs'): void {
    setSeen(onQuote);
    if (side === 'mine') return;
    if (onQuote === null) return onClose();
    attempt(() => setSelection(openingSelection(shelf, ordered, configuring)));
  }

  function save(): void {
    const [refusedQuantity] = options.current ? unfinishedInputsOf(options.current) : [];
    if (refusedQuantity) return void refusedQuantity();
    if (trial instanceof AppError) return;
    editor.edit(trial.commands);
    onClose();
    configuring.onDone?.(trial.id);
  }

  function addAlone(): void {
    onClose();
    void addProducts(editor, [{ ...configuring, sku: selection.sku }]).then(configuring.onDone, notifyError);
  }

  function takeProposal(proposal: Selection): void {
    setSelection(proposal);
    setSizing(false);
  }

  const actions = (
    <>
      {questionsOf(shelf, models).length > 0 && (
        <Button onClick={() => setSizing(!isSizing)}>{isSizing ? 'Back to the options' : 'Size it'}</Button>
      )}
      {isNew && !isSizing && <Button onClick={addAlone}>Add without options</Button>}
      <Button onClick={onClose}>Cancel</Button>
      <Button
        appearance="primary"
        disabled={trial instanceof AppError || isSizing || isDisputed}
        onClick={() => attempt(save)}
      >
        {isNew ? 'Add to quote' : 'Save'}
      </Button>
    </>
  );
  const title = `Configure ${productName(catalog, selection.sku)}`;
  return (
    <Modal wide {...{ title, actions, onClose }} isDirty={selection !== start}>
      {forced.length > 0 && selection === start && (
        <Banner intent="warning">The bundle has changed since it was configured. Saving will {listOf(forced)}.</Banner>
      )}
      {isDisputed && (
        <ConflictNote
          label={onQuote ? 'its options' : 'this bundle from the quote'}
          conflict={{ theirs: onQuote, choose: settle }}
        />
      )}
      <div ref={options} className={styles.options}>
        {isSizing ? (
          <SizeItPanel {...{ shelf, terms }} skus={models} onUse={takeProposal} />
        ) : (
          <BundlePanel {...{ shelf, selection }} onChange={setSelection} />
        )}
      </div>
      {trial instanceof AppError ? (
        <Banner intent="error">{trial.message}</Banner>
      ) : (
        !isSizing && <TrialFigures quote={quote} priced={trial.priced} bundleId={trial.id} />
      )}
    </Modal>
  );
}

export default function ConfigureDialog(props: Props): ReactNode {
  const [key] = useState(newId);
  const { data, error } = useSWR<Opened, unknown>(key, () => open(props.editor, props.configuring), {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    shouldRetryOnError: false,
  });
  // Reloading the page's data must not start the seller's choices again.
  const [opened, setOpened] = useState<Opened>();
  if (data && !opened) setOpened(data);
  if (opened) return <Configurator {...props} {...opened} />;
  return (
    <Modal wide title={`Configure ${props.configuring.sku}`} onClose={props.onClose}>
      {error ? <Banner intent="error">{messageOf(error)}</Banner> : <Loading message="Loading the options" />}
    </Modal>
  );
}
