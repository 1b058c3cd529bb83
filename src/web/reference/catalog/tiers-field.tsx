import { Button } from '@fluentui/react-components';
import { DeleteRegular } from '@fluentui/react-icons/svg/delete';
import type { ReactNode } from 'react';
import type { Tiers } from '../../../core/reference/pricing/model/types.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { NumberField, WholeNumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';

type Band = Tiers['bands'][number];

const MODES = [
  { value: 'RANGE', label: 'Range: the quantity chooses one band for all units' },
  { value: 'SLAB', label: 'Slab: each unit is priced in its own band' },
];
const KINDS = [
  { value: 'discount_pct', label: 'Discount, %' },
  { value: 'unit_price', label: 'Unit price' },
];
const NEW_BAND: Band = { from: 0, discount_pct: '' };

function BandRow({ value: band, onChange, onRemove }: Binding<Band> & { onRemove: () => void }): ReactNode {
  const kind = band.unit_price === undefined ? 'discount_pct' : 'unit_price';
  return (
    <Row bottom>
      <WholeNumberField
        label="From quantity"
        value={band.from || null}
        onChange={(from) => onChange({ ...band, from: from ?? 0 })}
      />
      <SelectField
        label="Priced by"
        options={KINDS}
        value={kind}
        onChange={(next) => onChange({ from: band.from, [next]: '' })}
      />
      <NumberField
        label={kind === 'unit_price' ? 'Unit price' : 'Discount'}
        kind={kind === 'unit_price' ? 'money' : 'percent'}
        value={band[kind] ?? ''}
        onChange={(amount) => onChange({ ...band, [kind]: amount })}
      />
      <Button appearance="subtle" aria-label="Remove this band" icon={<DeleteRegular />} onClick={onRemove} />
    </Row>
  );
}

export function TiersField({ value: tiers, onChange, error }: Binding<Tiers | null>): ReactNode {
  const bands = tiers?.bands ?? [NEW_BAND];
  const setBands = (next: Band[]): void => onChange(tiers && next.length > 0 ? { ...tiers, bands: next } : null);
  return (
    <Stack>
      <SelectField<Tiers['mode'] | ''>
        label="Volume tiers"
        placeholder="None"
        options={MODES}
        value={tiers?.mode ?? ''}
        onChange={(mode) => onChange(mode ? { mode, bands } : null)}
      />
      {tiers?.bands.map((band, index) => (
        <div key={index} role="group" aria-label={`Band ${index + 1}`}>
          <BandRow
            value={band}
            onChange={(next) => setBands(bands.with(index, next))}
            onRemove={() => setBands(bands.toSpliced(index, 1))}
          />
        </div>
      ))}
      {tiers && (
        <Row>
          <Button size="small" onClick={() => setBands([...bands, NEW_BAND])}>
            Add a band
          </Button>
        </Row>
      )}
      {error && <Banner intent="error">{error}</Banner>}
    </Stack>
  );
}
