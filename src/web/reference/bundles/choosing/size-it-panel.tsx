import { Button } from '@fluentui/react-components';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { formatMoney } from '../../../../core/foundation/money/format.ts';
import { formatCount } from '../../../../core/foundation/text/words.ts';
import { productName } from '../../../../core/reference/bundles/bundle-catalog.ts';
import type { BundleShelf } from '../../../../core/reference/bundles/open-bundle.ts';
import { partsOf, type PricingTerms, type Selection } from '../../../../core/reference/bundles/selection.ts';
import { type Answers, type Proposal, questionsOf, sizeIt } from '../../../../core/reference/bundles/size-it.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { CheckboxField } from '../../../foundation/controls/inputs/fields.tsx';
import { WholeNumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { Columns, Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { orRefusal } from './or-refusal.ts';

interface Props {
  shelf: BundleShelf;
  /** The bundles to choose among. */
  skus: readonly string[];
  terms: PricingTerms;
  onUse: (selection: Selection) => void;
}

export function SizeItPanel({ shelf, skus, terms, onUse }: Props): ReactNode {
  const { catalog } = shelf;
  const [answers, setAnswers] = useState<Answers>(new Map());
  const settled = useDeferredValue(answers);
  const proposals = useMemo(() => orRefusal(() => sizeIt(shelf, skus, settled, terms)), [shelf, skus, settled, terms]);
  const answer = (label: string, value: number | null): void => setAnswers(new Map(answers).set(label, value ?? 0));
  const isReadable = [...answers.values()].every((value) => value >= 0);

  const describe = (selection: Selection): string =>
    partsOf(selection, catalog)
      .map(({ sku, quantity }) => `${quantity > 1 ? `${formatCount(quantity)} × ` : ''}${productName(catalog, sku)}`)
      .join('; ');
  const isCheapest = (proposal: Proposal): boolean => Array.isArray(proposals) && proposals[0] === proposal;
  const columns: Column<Proposal>[] = [
    {
      id: 'bundle',
      header: 'Bundle',
      cell: (proposal) => (
        <Stack gap="xs">
          <Row>
            <strong>{productName(catalog, proposal.selection.sku)}</strong>
            {isCheapest(proposal) && <StatusBadge label="Cheapest" tone="success" />}
          </Row>
          <Muted>{describe(proposal.selection)}</Muted>
        </Stack>
      ),
    },
    { id: 'price', header: 'Price', kind: 'numeric', cell: ({ price }) => formatMoney(price, catalog.currency) },
    {
      id: 'use',
      header: 'Actions',
      kind: 'actions',
      cell: ({ selection }) => (
        <Button size="small" aria-label={`Use ${productName(catalog, selection.sku)}`} onClick={() => onUse(selection)}>
          Use
        </Button>
      ),
    },
  ];

  return (
    <Stack>
      <Columns>
        {questionsOf(shelf, skus).map(({ label, kind }) =>
          kind === 'YES_NO' ? (
            <CheckboxField
              key={label}
              label={label}
              value={answers.get(label) === 1}
              onChange={(yes) => answer(label, Number(yes))}
            />
          ) : (
            <WholeNumberField
              key={label}
              label={label}
              value={answers.get(label) || null}
              onChange={(value) => answer(label, value)}
            />
          ),
        )}
      </Columns>
      {isReadable &&
        (proposals instanceof AppError ? (
          <Banner intent="error">{proposals.message}</Banner>
        ) : (
          <DataTable
            label="Proposals"
            columns={columns}
            rows={proposals}
            rowKey={({ selection }) => selection.sku}
            empty={
              <Banner intent="warning">
                No single bundle meets all of this. Ask for less, or quote more than one.
              </Banner>
            }
          />
        ))}
    </Stack>
  );
}
