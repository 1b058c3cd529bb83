import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Address } from '../../../core/foundation/api/schemas.ts';
import type { Shipment } from '../../../core/quote/shipping.ts';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';

interface Props {
  title: string;
  shipment: Shipment;
  disabled: boolean;
  /** For a path such as `address.city`. */
  problemsOf: (path: string) => Pick<Binding<string>, 'error' | 'conflict'>;
  onChange: (shipment: Shipment) => void;
  onRemove?: () => void;
}

type Bound = Binding<string> & { disabled: boolean };

export function ShipToCard({ title, shipment, disabled, problemsOf, onChange, onRemove }: Props): ReactNode {
  const own = (name: 'recipient' | 'contact_name' | 'contact_email' | 'contact_phone' | 'requested_date'): Bound => ({
    disabled,
    value: shipment[name] ?? '',
    ...problemsOf(name),
    onChange: (value) => onChange({ ...shipment, [name]: name === 'requested_date' ? value || null : value }),
  });
  const address = (name: keyof Address): Bound => ({
    disabled,
    value: shipment.address[name] ?? '',
    ...problemsOf(`address.${name}`),
    onChange: (value) => onChange({ ...shipment, address: { ...shipment.address, [name]: value || null } }),
  });
  return (
    <Card
      title={title}
      actions={
        onRemove && (
          <Button size="small" onClick={onRemove}>
            Remove
          </Button>
        )
      }
    >
      <Columns>
        <TextField label="Recipient" printed required {...own('recipient')} />
        <TextField label="Street" printed required {...address('street')} />
        <TextField label="Postal code" {...address('postal_code')} />
        <TextField label="City" printed required {...address('city')} />
        <TextField label="State or region" printed {...address('state')} />
        <TextField label="Country" printed required {...address('country')} />
        <TextField label="Contact name" printed {...own('contact_name')} />
        <TextField label="Contact email" inputMode="email" {...own('contact_email')} />
        <TextField label="Contact phone" type="tel" {...own('contact_phone')} />
        <DateField label="Requested date" {...own('requested_date')} />
      </Columns>
    </Card>
  );
}
