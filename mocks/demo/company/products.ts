import type { DeliveryType } from '../../../src/core/reference/catalog/product.ts';
import type { Calendar, Tiers } from '../../../src/core/reference/pricing/model/types.ts';

export interface DemoProduct {
  sku: string;
  name: string;
  portfolio: string;
  family: string;
  delivery_type: DeliveryType;
  calendar: Calendar;
  entitlement: string;
  go_to_market: string;
  /** Today's list price in US dollars. Null for support that is priced from the line that it covers. */
  usd_price: string | null;
  description?: string;
  tiers?: Tiers;
  discountable?: boolean;
  is_free?: boolean;
  support_sku?: string;
  /** Set on a retired product. */
  replacement_sku?: string;
}

type Entry = [sku: string, name: string, usd_price: string | null, rest?: Partial<DemoProduct>];
type Traits = Pick<DemoProduct, 'delivery_type' | 'calendar' | 'entitlement'> & Partial<DemoProduct>;

function family(portfolio: string, name: string, traits: Traits, entries: Entry[]): DemoProduct[] {
  const shared = { portfolio, family: name, go_to_market: 'Direct and channel', ...traits };
  return entries.map(([sku, name, usd_price, rest]) => ({ ...shared, sku, name, usd_price, ...rest }));
}

function tiers(mode: Tiers['mode'], discountFrom: Record<number, string>): Tiers {
  return { mode, bands: Object.entries(discountFrom).map(([from, discount_pct]) => ({ from: +from, discount_pct })) };
}

const annual = (entitlement: string): Traits => ({ delivery_type: 'SUBSCRIPTION', calendar: 'ANNUAL', entitlement });
const HARDWARE: Traits = { delivery_type: 'HARDWARE', calendar: 'ONE_TIME', entitlement: 'Per unit' };
const APPLIANCE: Traits = { ...HARDWARE, entitlement: 'Per appliance', support_sku: 'SUP-STD' };
const SERVICE: Traits = { delivery_type: 'SERVICE', calendar: 'ONE_TIME', entitlement: 'Per day', discountable: false };
const BY_DEVICES = { tiers: tiers('RANGE', { 1000: '5', 5000: '10', 10_000: '15' }) };
const DIRECT = { go_to_market: 'Direct only' };
const CHANNEL = { go_to_market: 'Channel only' };

export const DEMO_PRODUCTS: readonly DemoProduct[] = [
  ...family('Security', 'Secure Access', annual('Per device'), [
    ['SA-LAP', 'Secure Access, by access point', '12', { description: 'For each device behind a local access point.' }],
    ['SA-DEV-XS', 'Secure Access, extra-small device', '9', { ...BY_DEVICES, description: 'Sensors and badges.' }],
    ['SA-DEV-S', 'Secure Access, small device', '14.5', { ...BY_DEVICES, description: 'Phones, tablets and tills.' }],
    ['SA-DEV-M', 'Secure Access, medium device', '24', { ...BY_DEVICES, description: 'Laptops and workstations.' }],
    ['SA-DEV-L', 'Secure Access, large device', '42', { ...BY_DEVICES, description: 'Servers and controllers.' }],
  ]),
  ...family('Security', 'Secure Access add-ons', annual('Per device'), [
    ['SA-POSTURE', 'Device posture checks', '6'],
    ['SA-GUEST', 'Guest access portal', '1800', { entitlement: 'Per site' }],
    ['SA-PRIV', 'Privileged session recording', '240', { entitlement: 'Per administrator' }],
    ['SA-CERT', 'Managed device certificates', '3.6'],
    ['SA-SEG', 'Micro-segmentation policies', '7.5'],
  ]),
  ...family('Security', 'Threat Detection', annual('Per 100 devices'), [
    ['TD-CORE', 'Threat Detection Core', '1450'],
    ['TD-ADV', 'Threat Detection Advanced', '2600', { description: 'All of Core, with behavioural analysis.' }],
    ['TD-OT', 'Threat Detection for industrial networks', '3400'],
    ['TD-INTEL', 'Threat intelligence feed', '9500', { entitlement: 'Per tenant' }],
    ['TD-SANDBOX', 'File sandbox', '7200', { entitlement: 'Per tenant' }],
    ['TD-MDR', 'Managed detection and response', '390', { calendar: 'MONTHLY', ...CHANNEL }],
  ]),
  ...family('Monitoring', 'Network Monitoring', annual('Per site'), [
    ['NM-CLOUD', 'Cloud Monitoring', '1200', { description: 'Availability, latency and configuration drift.' }],
    [
      'NM-FLOW',
      'Flow Analytics',
      '300',
      { entitlement: 'Per exporter', tiers: tiers('SLAB', { 51: '10', 201: '20' }) },
    ],
    ['NM-CLASSIC', 'Classic Monitoring', '950', { replacement_sku: 'NM-CLOUD' }],
    ['NM-ONPREM', 'Self-hosted Monitoring', '1650'],
    ['NM-WIFI', 'Wireless experience monitoring', '480'],
    ['NM-SYNTH', 'Synthetic tests', '45', { calendar: 'MONTHLY', entitlement: 'Per test agent' }],
    ['NM-MSP', 'Monitoring for service providers', '85', { calendar: 'MONTHLY', ...CHANNEL }],
  ]),
  ...family('Monitoring', 'Monitoring add-ons', annual('Per tenant'), [
    ['NM-RET-90', 'Data retention, 90 days', '3600'],
    ['NM-RET-365', 'Data retention, one year', '9600'],
    ['NM-API', 'Streaming export API', '4800'],
    ['NM-COMPLY', 'Compliance reports', '5400'],
    ['NM-MOBILE', 'Mobile alerts app', '0', { is_free: true }],
  ]),
  ...family('Hardware', 'Appliances', APPLIANCE, [
    ['NM-APP-100', 'Network appliance 100', '3900', { description: 'Desktop, 1 Gbit/s.' }],
    ['NM-APP-300', 'Network appliance 300', '9500', { description: 'One rack unit, 10 Gbit/s.' }],
    ['NM-APP-600', 'Network appliance 600', '14200', { description: 'One rack unit, 25 Gbit/s.' }],
    ['NM-APP-900', 'Network appliance 900', '19500', { description: 'Two rack units, 100 Gbit/s.' }],
    ['SA-GW-50', 'Secure Access gateway 50', '2400'],
    ['SA-GW-500', 'Secure Access gateway 500', '8800'],
  ]),
  ...family('Hardware', 'Appliance parts', { ...APPLIANCE, entitlement: 'Per unit' }, [
    ['NM-PSU-AC', 'AC power supply', '480', { description: '350 W, hot-swappable.', support_sku: undefined }],
    ['NM-PSU-DC', 'DC power supply', '560', { description: '140 W, for 48 V racks.', support_sku: undefined }],
    ['NM-CARD-1G', '1G card', '1400', { description: 'Eight copper ports.' }],
    ['NM-CARD-10G', '10G card', '3200', { description: 'Four cages for transceivers.' }],
    ['NM-CARD-100G', '100G card', '8900', { description: 'Two cages for transceivers.' }],
    ['NM-HA', 'High-availability pair', '7400', { description: 'Adds a standby unit that takes over on failure.' }],
  ]),
  ...family('Hardware', 'Solutions', { ...HARDWARE, entitlement: 'Per site' }, [
    ['SOL-SITE', 'Monitored site', '900', { description: 'An appliance and sensors, staged and cabled for one site.' }],
  ]),
  ...family('Hardware', 'Sensors', { ...APPLIANCE, entitlement: 'Per unit' }, [
    ['HW-SNS-WIFI', 'Wireless sensor', '690', { tiers: tiers('RANGE', { 25: '5', 100: '12' }) }],
    ['HW-SNS-IND', 'Industrial sensor, DIN rail', '1850'],
    ['HW-TAP-1G', 'Network tap, 1 Gbit/s copper', '540'],
    ['HW-TAP-10G', 'Network tap, 10 Gbit/s fibre', '1120'],
  ]),
  ...family('Hardware', 'Accessories', HARDWARE, [
    ['00417', 'Sensor enclosure', '1300', { description: 'Weatherproof, for outdoor sensors.' }],
    ['00422', 'Rack rail kit', '180'],
    ['00435', 'Redundant power supply', '620'],
    ['00508', 'Transceiver, 10 Gbit/s', '210'],
    ['00512', 'Transceiver, 100 Gbit/s', '940'],
    ['00630', 'Storage expansion, 16 TB', '2750'],
  ]),
  ...family('Services', 'Support', { delivery_type: 'SUPPORT', calendar: 'ANNUAL', entitlement: 'Per appliance' }, [
    ['SUP-STD', 'Standard support', null, { description: 'A yearly share of the price of what it covers.' }],
    ['SUP-RENEW', 'Support for owned hardware', '0', { description: 'Renews from its last full year’s price.' }],
    ['SUP-NBD', 'Next-business-day replacement', '650'],
    ['SUP-4H', 'Four-hour replacement', '1900'],
    ['SUP-TAM', 'Technical account manager', '42000', { entitlement: 'Per tenant', ...DIRECT }],
  ]),
  ...family('Services', 'Professional Services', SERVICE, [
    ['PS-DAY', 'Consulting day', '2500'],
    ['PS-CUSTOM', 'Custom engineering day', '3200', DIRECT],
    ['PS-INSTALL', 'On-site installation day', '2600'],
    ['PS-MIGRATE', 'Migration day', '2700'],
    ['PS-HEALTH', 'Network health check day', '2800'],
  ]),
  ...family('Services', 'Training', SERVICE, [
    ['TR-ADMIN', 'Administrator course day', '2900'],
    ['TR-ANALYST', 'Security analyst course day', '3100'],
  ]),
  ...family('Enterprise agreements', 'Enterprise ELA', annual('Per 1,000 employees'), [
    ['ELA-CORE', 'Enterprise agreement, Core', '36000'],
    ['ELA-COMPLETE', 'Enterprise agreement, Complete', '58000'],
    ['ELA-EDU', 'Enterprise agreement, Education', '21000', { entitlement: 'Per 10,000 students' }],
  ]),
  ...family('Enterprise agreements', 'Healthcare ELA', annual('Per 100 beds'), [
    ['ELA-HEALTH', 'Enterprise agreement, Healthcare', '24000'],
    ['ELA-HEALTH-IOMT', 'Medical device visibility', '8500'],
  ]),
];
