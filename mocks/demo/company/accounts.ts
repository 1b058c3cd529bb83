import { recordId } from '../../crm/org/org.ts';
import { DEMO_DISTRIBUTOR, DEMO_RESELLER } from './people.ts';

export interface DemoAccount {
  id: string;
  name: string;
  kind: 'Customer' | 'Reseller' | 'Distributor';
  /** Street, city, state, postal code and country. */
  address: [string, string, string | null, string, string] | null;
  /** Its other fields in the CRM. */
  fields: Record<string, unknown>;
}

function account(
  serial: number,
  name: string,
  address: DemoAccount['address'],
  paymentTerm: string | null,
  fields: Record<string, unknown> = {},
): DemoAccount {
  const kind = serial > 200 ? 'Distributor' : serial > 100 ? 'Reseller' : 'Customer';
  const partnerType = kind === 'Reseller' ? 'AUTHORIZED' : null;
  return {
    id: recordId('Account', serial),
    name,
    kind,
    address,
    fields: { Payment_Term__c: paymentTerm, SLA__c: '24/7', Partner_Type__c: partnerType, ...fields },
  };
}

const OFFICE_HOURS = { SLA__c: '8/5' };
const NAMED = { Named_Account__c: true };

export const DEMO_ACCOUNTS = {
  musterwerke: account(1, 'Musterwerke Süd AG', ['Beispielallee 12', 'Stuttgart', null, '70173', 'Germany'], 'Net 30', {
    ...OFFICE_HOURS,
    ...NAMED,
  }),
  sampleton: account(
    2,
    'Sampleton Logistics, Inc.',
    ['200 Placeholder Avenue', 'Chicago', 'IL', '60601', 'United States'],
    'Net 30',
    NAMED,
  ),
  mockshire: account(
    3,
    'Mockshire County Council',
    ['1 Specimen Square', 'Leeds', null, 'LS1 0XX', 'United Kingdom'],
    'Net 30',
    { Public_Sector__c: true },
  ),
  mihon: account(4, '見本電機株式会社', ['見本町1-2-3', '千代田区', '東京都', '100-0000', 'Japan'], 'Net 60'),
  exemplo: account(
    5,
    'Exemplo Telecomunicações S.A.',
    ['Rua do Exemplo, 500', 'São Paulo', 'SP', '01000-000', 'Brazil'],
    'Net 45',
    OFFICE_HOURS,
  ),
  fictive: account(
    6,
    'Fictive Health Partners',
    ['75 Notional Street', 'Boston', 'MA', '02110', 'United States'],
    'Net 45',
  ),
  exemple: account(
    7,
    'Banque d’Exemple & Cie',
    ['8 rue de l’Échantillon', 'Lyon', null, '69002', 'France'],
    'Net 30',
    NAMED,
  ),
  pretend: account(
    8,
    "O'Pretend Outfitters Ltd.",
    ['40 Dummy Road', 'Toronto', 'ON', 'M5H 0X0', 'Canada'],
    'Net 30',
    OFFICE_HOURS,
  ),
  polar: account(9, 'Imaginary Polar Research', null, null, { SLA__c: null }),
  przyklad: account(10, 'Przykład Energia Sp. z o.o.', ['ul. Wzorcowa 7', 'Łódź', null, '90-001', 'Poland'], 'Net 30'),
  standin: account(11, 'Standin Mining Pty Ltd', ['9 Template Terrace', 'Perth', 'WA', '6000', 'Australia'], 'Net 30'),
  sampletonEurope: account(
    12,
    'Sampleton Logistics Europe B.V.',
    ['Voorbeeldkade 3', 'Rotterdam', null, '3011 XX', 'Netherlands'],
    'Net 30',
    NAMED,
  ),
  reseller: account(
    101,
    DEMO_RESELLER.name,
    ['Platzhalterweg 4', 'Frankfurt am Main', null, '60311', 'Germany'],
    'Net 30',
    OFFICE_HOURS,
  ),
  ukReseller: account(
    102,
    'Specimen Secure Ltd',
    ['22 Example Row', 'London', null, 'EC1A 0XX', 'United Kingdom'],
    'Net 45',
    { ...OFFICE_HOURS, Partner_Type__c: 'GOLD' },
  ),
  japanReseller: account(103, 'サンプル商事株式会社', ['例町4-5-6', '大阪市', '大阪府', '530-0000', 'Japan'], 'Net 30'),
  usReseller: account(
    104,
    'Placeholder Integrators LLC',
    ['310 Figment Drive', 'Austin', 'TX', '78701', 'United States'],
    'Net 30',
    { Partner_Type__c: 'GOLD' },
  ),
  distributor: account(
    201,
    DEMO_DISTRIBUTOR.name,
    ['Voorbeeldlaan 80', 'Utrecht', null, '3511 XX', 'Netherlands'],
    'Net 45',
  ),
  asiaDistributor: account(
    202,
    'Notional Distribution Asia Pte. Ltd.',
    ['5 Sample Link', 'Singapore', null, '018901', 'Singapore'],
    'Net 60',
  ),
};
export type DemoAccountName = keyof typeof DEMO_ACCOUNTS;
