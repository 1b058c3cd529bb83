import { capitalize } from '../../foundation/text/words.ts';
import type { LineValue } from './commands.ts';

export const LINE_VALUE_LABELS: Record<LineValue, string> = {
  sort_key: 'Position',
  section: 'Section',
  quantity: 'Quantity',
  quantities: 'Quantity',
  start_date: 'Start date',
  end_date: 'End date',
  unit_list_price: 'Unit price',
  discount_pct: 'Discount',
  reseller_pct: 'Reseller discount',
  distributor_pct: 'Distributor discount',
  uplift_pct: 'Yearly uplift',
  parent_id: 'Covered line',
  bundle_number: 'Configuration',
  option_quantity: 'Configuration',
};

const FIELD_LABELS = new Map(
  Object.entries({
    discount_pct: 'Quote discount',
    reseller_pct: 'Reseller discount',
    distributor_pct: 'Distributor discount',
    uplift_pct: 'Yearly uplift',
    m_s_percentage: 'Support rate',
    currency_code: 'Currency',
    payment_term_days: 'Payment term',
    sla: 'SLA',
    sla_name: 'SLA',
  }),
);

/** A header field's name in words. */
export function fieldLabel(name: string): string {
  if (name.startsWith('number_of_')) return 'Secure access';
  const words = name.replace(/(__c|_id)$/, '').replaceAll('_', ' ');
  return FIELD_LABELS.get(name) ?? capitalize(words);
}
