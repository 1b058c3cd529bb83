import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { memo, type ReactNode, useCallback, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useSnapshot } from 'valtio';
import { subscribeKey } from 'valtio/utils';
import { linesForRules } from '../../../core/features/contracts/changes/lines-for-rules.ts';
import type { QuoteDetail } from '../../../core/quote/operations.ts';
import { mayEdit } from '../../../core/quote/rights.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { HeadroomPanel } from '../../features/approvals/headroom/headroom-panel.tsx';
import { TradesCard } from '../../features/guidance/trades-card.tsx';
import { addSuggested } from '../../features/line-editor/bundles/add-suggested.ts';
import { BundleNotices } from '../../features/line-editor/bundles/bundle-notices.tsx';
import { type Configure, useConfiguring } from '../../features/line-editor/bundles/use-configuring.tsx';
import { type DivertPicked, LinesCard } from '../../features/line-editor/lines-card.tsx';
import { SaveTrouble } from '../../features/line-editor/save-status.tsx';
import type { Editor, View } from '../../features/line-editor/state/editor.ts';
import { attempt, swapProduct } from '../../features/line-editor/state/line-actions.ts';
import { useEditor } from '../../features/line-editor/state/use-editor.ts';
import { TotalsCard } from '../../features/line-editor/totals-card.tsx';
import { MarginPanel } from '../../features/margin/margin-panel.tsx';
import { Stack } from '../../foundation/controls/layout/layout.tsx';
import { notifyError } from '../../foundation/host/notices.ts';
import { useSession } from '../../foundation/session/session.ts';
import { shownLevels } from '../../quote/prices/price-levels.ts';
import { ProductAdvice } from '../../reference/catalog/product-advice.tsx';

const useStyles = makeStyles({
  container: { containerType: 'inline-size' },
  layout: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: tokens.spacingHorizontalM,
    alignItems: 'start',
  },
  withAside: { '@container (min-width: 1000px)': { gridTemplateColumns: 'minmax(0, 1fr) 300px' } },
});

const SavedMargin = memo(MarginPanel);

/** The server is asked about the product rules once for each save, and not for each keystroke. */
const Advice = memo(function Advice({
  editor,
  isEditable,
  configure,
  id,
  version,
}: {
  editor: Editor;
  isEditable: boolean;
  configure: Configure;
  id: string;
  version: number;
}): ReactNode {
  const { pricedDraft, draft } = editor.state.view;
  const add = (sku: string, inPlaceOf?: string): void =>
    void (inPlaceOf ? swapProduct(editor, inPlaceOf, sku) : addSuggested(editor, sku, configure)).catch(notifyError);
  return (
    <>
      <BundleNotices saved={{ id, version }} pricedDraft={pricedDraft} configure={isEditable ? configure : undefined} />
      <ProductAdvice
        {...linesForRules({ fields: draft.fields, lines: pricedDraft.lines(), basis: pricedDraft.content().basis })}
        deal={draft.fields}
        onAdd={isEditable ? add : undefined}
      />
    </>
  );
});

interface Props {
  detail: QuoteDetail;
  /** Called whenever the server has confirmed a newer version. */
  onSaved?: () => void;
  divertPicked?: DivertPicked;
}

/** The line editor, for use inside a `QuoteScreen`. It takes in any newer `detail`, and is read-only for those who may not edit. */
export function LineEditor({ detail, onSaved, divertPicked }: Props): ReactNode {
  const styles = useStyles();
  const { user } = useSession();
  const editor = useEditor(detail);
  const snapshot = useSnapshot(editor.state, { sync: true });
  const { version } = snapshot;
  const view = snapshot.view as View;
  const { sales_channel } = view.draft.fields;
  const quote = useMemo(() => ({ ...detail.quote, version }), [detail.quote, version]);
  const levels = useMemo(() => shownLevels(user, detail.quote, sales_channel), [user, detail.quote, sales_channel]);
  const isEditable = mayEdit(user, quote);
  const hasAside = can(user, 'see_internal_details');
  const [echo, setEcho] = useState<HTMLElement | null>(null);
  const [configure, configurator] = useConfiguring(editor, quote);
  const pricing = view.pricedDraft.pricing();
  const exposure = pricing.exposure();
  const setDiscount = useCallback(
    (discount_pct: string) => attempt(() => editor.edit([{ type: 'set_fields', fields: { discount_pct } }])),
    [editor],
  );

  const tellSaved = useEffectEvent(() => onSaved?.());
  useEffect(() => subscribeKey(editor.state, 'version', () => tellSaved()), [editor]);

  return (
    <Stack className={styles.container}>
      <SaveTrouble editor={editor} />
      <div className={mergeClasses(styles.layout, hasAside && styles.withAside)}>
        <Stack>
          <TotalsCard {...{ editor, view, quote, levels, isEditable }} verdictRef={setEcho} />
          <LinesCard {...{ editor, view, levels, isEditable, configure, divertPicked }} />
          <Advice {...{ editor, isEditable, configure, version }} id={quote.id} />
          {isEditable && configurator}
        </Stack>
        {hasAside && (
          <Stack>
            {exposure && (
              <HeadroomPanel
                quote={quote}
                content={view.pricedDraft.content()}
                exposure={exposure}
                totals={pricing.summary().totals}
                echo={echo}
                onDiscount={isEditable ? setDiscount : undefined}
              />
            )}
            {isEditable && (
              <TradesCard quote={quote} isSaved={snapshot.save.status === 'saved'} onApply={editor.editOnServer} />
            )}
            <SavedMargin quote={quote} />
          </Stack>
        )}
      </div>
    </Stack>
  );
}
