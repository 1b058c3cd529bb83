import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { messageOf } from '../../../core/foundation/api/errors.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { quoted } from '../../../core/foundation/spreadsheets/reading.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { CheckboxField } from '../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../foundation/controls/inputs/lookup-field.tsx';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { type MatchedText, optionOf, type ProductMatching } from './use-product-matching.ts';

interface Props {
  matching: ProductMatching;
  /** Finds a product that is not among the suggestions. */
  search: (text: string) => Promise<Option[]>;
}

/** A picker for each text of a list that is not a SKU. A suggestion counts only once the user has taken it. */
export function MatchPicker({ matching, search }: Props): ReactNode {
  const { texts, error, pick, remembers, setRemembers } = matching;
  if (error) return <Banner intent="error">{messageOf(error)}</Banner>;
  if (texts.length === 0) return null;

  function standingOf({ written, chosen, remembered, suggestions: [best] }: MatchedText): ReactNode {
    if (chosen)
      return <StatusBadge label={chosen.value === remembered?.sku ? 'Remembered' : 'Confirmed'} tone="success" />;
    if (!best) return <Muted>No suggestion. Search for the product.</Muted>;
    return (
      <Row>
        <Button size="small" onClick={() => pick([[written, optionOf(best)]])}>
          Use {best.sku}
        </Button>
        <Muted>{best.name}</Muted>
      </Row>
    );
  }
  const columns: Column<MatchedText>[] = [
    {
      id: 'product',
      header: 'In the list',
      cell: ({ written, chosen, suggestions }) => (
        <LookupField
          label={`Product for ${quoted(written)}`}
          search={async (text) => (text || suggestions.length === 0 ? search(text) : suggestions.map(optionOf))}
          value={chosen}
          onChange={(product) => pick([[written, product]])}
        />
      ),
    },
    { id: 'standing', header: 'Match', cell: standingOf },
  ];
  const nearCertain = texts.flatMap(({ written, chosen, is_near_certain, suggestions: [best] }): [string, Option][] =>
    !chosen && is_near_certain && best ? [[written, optionOf(best)]] : [],
  );
  return (
    <>
      <DataTable
        label="Products to match"
        columns={columns}
        rows={texts.toSorted((left, right) => Number(Boolean(left.remembered)) - Number(Boolean(right.remembered)))}
        rowKey={({ written }) => written}
        empty={null}
        pageSize={5}
      />
      {nearCertain.length > 1 && (
        <Row>
          <Button size="small" onClick={() => pick(nearCertain)}>
            Confirm {formatCount(nearCertain.length)} close matches
          </Button>
          <Muted>They differ from a product’s SKU or name only in case, spaces or punctuation.</Muted>
        </Row>
      )}
      {remembers !== null && (
        <CheckboxField label="Remember the new matches for everyone" value={remembers} onChange={setRemembers} />
      )}
    </>
  );
}
