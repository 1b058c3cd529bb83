import type * as z from 'zod';
import { type BundleDefinition, bundleDefinitionSchema } from '../../../src/core/reference/bundles/definition.ts';

type Written = z.input<typeof bundleDefinitionSchema>;
type Group = Written['groups'][number];
type Option = Group['options'][number];

function option(sku: string, rest: Partial<Option> = {}): Option {
  return { id: sku.toLowerCase(), sku, ...rest };
}

const INCLUDED = { promotion_pct: '100' };
const RAILS = option('00422', { ...INCLUDED, id: 'rails', default_quantity: 1 });
const HIGH_AVAILABILITY = option('NM-HA', { provides: { standby: 1 } });

const SPARES: Group = {
  id: 'spares',
  name: 'Spares',
  options: [option('00435', { id: 'spare-power', max_quantity: 2 })],
};

const SUPPORT_LEVEL: Group = {
  id: 'support',
  name: 'Support level',
  max: 1,
  options: [option('SUP-NBD'), option('SUP-4H')],
};

const LICENCES: Group = {
  id: 'licences',
  name: 'Licences',
  options: [
    option('NM-CLOUD', { default_quantity: 1, promotion_pct: '10', multiplies: false }),
    option('NM-FLOW', { max_quantity: 200 }),
    option('NM-RET-365', { multiplies: false }),
  ],
};

const QUESTIONS: NonNullable<Written['questions']> = [
  { id: 'ports', label: 'Ports to monitor', kind: 'AMOUNT', resource: 'ports' },
  { id: 'throughput', label: 'Throughput, in Gbit/s', kind: 'AMOUNT', resource: 'throughput' },
  { id: 'power', label: 'Redundant power', kind: 'YES_NO', resource: 'feeds', amount: 2 },
  { id: 'standby', label: 'A standby appliance', kind: 'YES_NO', resource: 'standby' },
];

function resources(provided: Record<string, number>): Written['resources'] {
  const names: [id: string, name: string, singular?: string][] = [
    ['slots', 'slots', 'slot'],
    ['watts', 'watts', 'watt'],
    ['cages-10g', 'SFP+ cages', 'SFP+ cage'],
    ['cages-100g', 'QSFP cages', 'QSFP cage'],
    ['ports', 'ports', 'port'],
    ['throughput', 'Gbit/s'],
    ['feeds', 'power feeds', 'power feed'],
    ['standby', 'standby appliances', 'standby appliance'],
  ];
  return names.flatMap(([id, name, singular]) =>
    id in provided ? [{ id, name, singular, provided: provided[id] ?? 0 }] : [],
  );
}

/** A chassis with slots. The largest takes the 100G card. */
function rackAppliance(slots: number, throughput: number): Written {
  const has100g = throughput >= 100;
  const card100g = option('NM-CARD-100G', {
    max_quantity: 2,
    uses: { slots: 2, watts: 300 },
    provides: { 'cages-100g': 2 },
  });
  const optics = (speed: string, sku: string, most: number): Group => ({
    id: `optics-${speed}`,
    name: `Optics, ${speed.toUpperCase()}`,
    parent: `nm-card-${speed}`,
    options: [
      option(sku, {
        id: `optic-${speed}`,
        max_quantity: most,
        uses: { [`cages-${speed}`]: 1 },
        provides: { ports: 1 },
      }),
    ],
  });
  return {
    resources: resources({
      slots,
      watts: 0,
      'cages-10g': 0,
      ...(has100g && { 'cages-100g': 0 }),
      ports: 2,
      throughput,
      feeds: 0,
      standby: 0,
    }),
    groups: [
      {
        id: 'power',
        name: 'Power',
        min: 1,
        max: 1,
        options: [
          option('NM-PSU-AC', { max_quantity: 2, default_quantity: 1, provides: { watts: 350, feeds: 1 } }),
          option('NM-PSU-DC', { max_quantity: 2, provides: { watts: 140, feeds: 1 } }),
        ],
      },
      {
        id: 'cards',
        name: 'Cards',
        options: [
          option('NM-CARD-1G', { max_quantity: slots, uses: { slots: 1, watts: 40 }, provides: { ports: 8 } }),
          option('NM-CARD-10G', { max_quantity: slots, uses: { slots: 1, watts: 90 }, provides: { 'cages-10g': 4 } }),
          ...(has100g ? [card100g] : []),
          option('00630', { id: 'storage', uses: { slots: 1, watts: 60 } }),
        ],
      },
      optics('10g', '00508', slots * 4),
      ...(has100g ? [optics('100g', '00512', 4)] : []),
      { id: 'chassis', name: 'Chassis', options: [RAILS, HIGH_AVAILABILITY] },
      ...(slots > 1 ? [SPARES] : []),
      SUPPORT_LEVEL,
      LICENCES,
    ],
    constraints: [
      {
        id: 'pair-support',
        when_all: ['nm-ha'],
        then_any: ['sup-nbd', 'sup-4h'],
        message: 'A high-availability pair is sold only with hardware replacement.',
      },
      { id: 'retention-cloud', when_all: ['nm-ret-365'], then_any: ['nm-cloud'] },
    ],
    questions: QUESTIONS,
  };
}

const DESKTOP_APPLIANCE: Written = {
  resources: resources({ ports: 4, throughput: 1 }),
  groups: [SUPPORT_LEVEL, LICENCES],
  constraints: [{ id: 'retention-cloud', when_all: ['nm-ret-365'], then_any: ['nm-cloud'] }],
  questions: QUESTIONS.filter(({ kind }) => kind === 'AMOUNT'),
};

const SITE_SOLUTION: Written = {
  groups: [
    {
      id: 'appliance',
      name: 'Appliance',
      min: 1,
      max: 1,
      options: [option('NM-APP-300', { default_quantity: 1 }), option('NM-APP-600'), option('NM-APP-900')],
    },
    {
      id: 'sensors',
      name: 'Sensors',
      options: [
        option('HW-SNS-WIFI', { max_quantity: 50, default_quantity: 4, promotion_pct: '5' }),
        option('HW-TAP-10G', { max_quantity: 8 }),
      ],
    },
    { id: 'services', name: 'Services', options: [option('PS-INSTALL', { max_quantity: 10, multiplies: false })] },
  ],
  constraints: [
    {
      id: 'taps-throughput',
      when_all: ['hw-tap-10g'],
      then_any: ['nm-app-600', 'nm-app-900'],
      message: 'Fibre taps need an appliance of 25 Gbit/s or more.',
    },
  ],
};

const WRITTEN: Record<string, Written> = {
  'NM-APP-100': DESKTOP_APPLIANCE,
  'NM-APP-300': rackAppliance(1, 10),
  'NM-APP-600': rackAppliance(2, 25),
  'NM-APP-900': rackAppliance(4, 100),
  'SOL-SITE': SITE_SOLUTION,
};

export const DEMO_PARTS = {
  SPARE: ['NM-PSU-AC', 'NM-PSU-DC', '00435', 'NM-CARD-1G', 'NM-CARD-10G', 'NM-CARD-100G'],
  IN_BUNDLE: ['NM-HA'],
};

export const DEMO_BUNDLES: ReadonlyMap<string, BundleDefinition> = new Map(
  Object.entries(WRITTEN).map(([sku, written]) => [sku, bundleDefinitionSchema.parse(written)]),
);
