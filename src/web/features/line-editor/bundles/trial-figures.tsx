import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { PricedDraft } from '../../../../core/features/line-editor/priced-draft.ts';
import { decimalsOf } from '../../../../core/foundation/money/currencies.ts';
import { sumDecimals } from '../../../../core/foundation/money/decimal.ts';
import { formatMoney } from '../../../../core/foundation/money/format.ts';
import { withLinesUnder } from '../../../../core/quote/line-tree.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { HeadroomVerdict } from '../../approvals/headroom/headroom-panel.tsx';

const useStyles = makeStyles({
  figures: {
    paddingTop: tokens.spacingVerticalS,
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    fontVariantNumeric: 'tabular-nums',
  },
});

interface Props {
  quote: Quote;
  /** The quote as it would be with the bundle. */
  priced: PricedDraft;
  bundleId: string;
}

export function TrialFigures({ quote, priced, bundleId }: Props): ReactNode {
  const [pricing, content] = [priced.pricing(), priced.content()];
  const currency = content.fields.currency_code;
  const nets = withLinesUnder(content.lines, new Set([bundleId])).map(({ id }) => pricing.line(id)?.net ?? '0');
  const [{ totals }, exposure] = [pricing.summary(), pricing.exposure()];
  return (
    <Stack gap="xs" className={useStyles().figures}>
      <div role="status" aria-label="Price">
        <Row spread>
          <span>
            This bundle, with support: <strong>{formatMoney(sumDecimals(nets, decimalsOf(currency)), currency)}</strong>
          </span>
          <span>
            Whole quote: <strong>{formatMoney(totals.net, currency)}</strong>
          </span>
        </Row>
      </div>
      {exposure && (
        <Row>
          <HeadroomVerdict {...{ quote, content, exposure, totals }} />
        </Row>
      )}
    </Stack>
  );
}
