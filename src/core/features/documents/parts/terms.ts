import { countryNameIn } from '../../../foundation/text/countries.ts';
import type { QuoteClause } from '../../../reference/clause-library/clause.ts';
import { fillMergeFields, type MergeValues, mergeValuesOf } from '../../../reference/clause-library/merge-fields.ts';
import { termOf } from '../../../reference/quote-fields/term.ts';
import type { SignaturesBlock, TextBlock } from '../blocks.ts';
import type { Locale } from '../messages/locale.ts';
import type { ReleasedDocument } from '../model.ts';
import { partyOf, supplierOf } from './heading.ts';
import type { Reading } from './reading.ts';

/** The values for a translated clause, with dates and stand-in words in its language. */
function translatedValues({ snapshot, account_name, locale }: Reading, { printed_for }: QuoteClause): MergeValues {
  const { fields, entity } = snapshot;
  const { say } = locale;
  // A two-tier deal's reseller and customer read the clauses that are printed for everyone.
  const days = fields.sales_channel === 'T2' && printed_for === 'EVERYONE' ? null : fields.payment_term_days;
  const named = {
    ...fields,
    reseller_name: fields.reseller_name || say('theReseller'),
    distributor_name: fields.distributor_name || say('theDistributor'),
    shipping_country_name: countryNameIn(locale.language, fields.shipping_country_name ?? '') || say('unstatedCountry'),
    sla_name: fields.sla_name || say('unstatedServiceLevel'),
    agreement_name: fields.agreement_name || say('unstatedAgreement'),
  };
  return {
    ...mergeValuesOf(named, entity.name, account_name),
    payment_term_days: String(days ?? say('unstatedDays')),
    billing_period: say(`invoiced${fields.billing_frequency ?? 'ANNUAL'}`),
    contract_start_date: locale.date(fields.contract_start_date),
    contract_end_date: locale.date(termOf(fields).end),
  };
}

export function clausesOf(reading: Reading): ReleasedDocument['clauses'] {
  return reading.snapshot.clauses
    .filter(({ change, printed_for }) => change !== 'REMOVED' && (printed_for === 'EVERYONE' || reading.isForBuyer))
    .map((clause, index) => {
      const translation = reading.clause_translations?.[clause.id];
      return {
        title: `${index + 1}. ${(translation ?? clause).title}`,
        text: translation ? fillMergeFields(translation.wording, translatedValues(reading, clause)) : clause.text,
      };
    });
}

export function termsText({ say }: Locale, { clauses, link: url }: ReleasedDocument): TextBlock[] {
  const link = url ? { label: say('furtherInformation'), url } : undefined;
  return clauses.length > 0 || link ? [{ kind: 'text', title: say('terms'), passages: clauses, link }] : [];
}

export function signingOf(reading: Reading): ReleasedDocument['signing'] {
  const { say } = reading.locale;
  if (reading.standing === 'budgetary') return null;
  const blanks = [say('name'), say('title'), say('date'), say('signature')];
  const reader = { name: partyOf(reading, reading.audience).name, blanks: [...blanks, say('purchaseOrder')] };
  return reading.isForBuyer
    ? { instruction: say('orderFromUs'), signers: [reader, { name: reading.snapshot.entity.name, blanks }] }
    : { instruction: say('orderFromSupplier', { supplier: supplierOf(reading) }), signers: [reader] };
}

export function signatureBoxes({ say }: Locale, { signing }: ReleasedDocument): SignaturesBlock[] {
  if (!signing) return [];
  const signers = signing.signers.map(({ name, blanks }) => ({ name: say('signFor', { name }), blanks }));
  return [{ kind: 'signatures', title: say('signatures'), instruction: signing.instruction, signers }];
}
