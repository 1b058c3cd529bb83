import { type ReactNode, useMemo, useState } from 'react';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { readTable } from '../../../core/foundation/spreadsheets/read-table.ts';
import { matchesSearch } from '../../../core/foundation/text/search.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { importShipments, SHIP_TO_COLUMNS } from '../../../core/quote/ship-to-table.ts';
import { type Shipment, type ShippedLine, shippingProblems } from '../../../core/quote/shipping.ts';
import { MAX_LINES } from '../../../core/reference/pricing/model/types.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { TableInput, useGivenTable } from '../../foundation/spreadsheets/table-input.tsx';
import { TableProblems } from '../../foundation/spreadsheets/table-problems.tsx';
import { MatchPicker } from '../../reference/catalog/match-picker.tsx';
import { optionOf, useProductMatching } from '../../reference/catalog/use-product-matching.ts';
import { ShipmentList } from './shipment-list.tsx';

interface Props {
  lines: readonly ShippedLine[];
  /** For rows that name none. */
  recipient: string;
  onImport: (shipments: Shipment[]) => void;
  onClose: () => void;
}

export default function ImportAddressesDialog({ lines, recipient, onImport, onClose }: Props): ReactNode {
  const table = useGivenTable();
  const { source, choices } = table;
  const hardware = new Map(lines.map((line) => [line.sku, optionOf(line)]));
  const [among] = useState([...hardware.keys()]);
  const reading = useMemo(
    () => (source === '' ? undefined : readTable(source, SHIP_TO_COLUMNS, { choices, mostRows: MAX_LINES })),
    [source, choices],
  );
  const matching = useProductMatching(reading?.rows, among);
  const { shipments = [], errors = [] } = reading
    ? importShipments(reading, { lines, recipient, matched: matching.skus })
    : {};
  const isReady = shipments.length > 0 && errors.length === 0 && !matching.isLoading;
  const search = (text: string): Promise<Option[]> =>
    Promise.resolve([...hardware.values()].filter(({ label }) => matchesSearch(text, label)));
  function submit(): void {
    onImport(shipments);
    matching.remember();
  }
  return (
    <ConfirmDialog
      wide
      refreshes={false}
      title="Import ship-to addresses"
      submitLabel={
        isReady && shipments.length > 1 ? `Use ${formatCount(shipments.length)} addresses` : 'Use the addresses'
      }
      submitDisabled={!isReady}
      onSubmit={submit}
      onClose={onClose}
    >
      <TableInput
        table={table}
        placeholder={'Recipient\tStreet\tPostal code\tCity\tCountry\tSKU\tQuantity'}
        hint="Start with a header row. Street, City and Country are needed. Repeat an address for each of its products."
      />
      <MatchPicker matching={matching} search={search} />
      {reading && (
        <TableProblems
          reading={matching.isLoading ? reading : { ...reading, errors }}
          choices={choices}
          onChoices={table.setChoices}
        />
      )}
      {isReady && (
        <>
          <Banner intent="info">
            These replace the quote’s present ship-to addresses.{' '}
            {shipments.length === 1
              ? 'A single address takes all of the hardware, whatever quantities the table gives.'
              : shippingProblems(lines, shipments).length > 0 && 'You will still have units to split among them.'}
          </Banner>
          <ShipmentList shipments={shipments} lines={lines} />
        </>
      )}
    </ConfirmDialog>
  );
}
