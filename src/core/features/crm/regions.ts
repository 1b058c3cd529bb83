import type { Address } from '../../foundation/api/schemas.ts';
import { findCountry } from '../../foundation/text/countries.ts';
import { REGIONS } from '../../reference/identity/roles.ts';
import type { Opportunity } from '../../reference/opportunities/opportunity.ts';
import { contractingEntity, type Given } from './derive-fields.ts';
import { lookUp, type Mapping } from './mapping.ts';

/** By ISO code. Every other country is in EMEA. */
const COUNTRIES_OF_REGION = {
  'North America': 'BM CA GL PM PR UM US VI',
  LATAM: `AG AI AR AW BB BL BO BQ BR BS BZ CL CO CR CU CW DM DO EC FK GD GF GP GT GY HN HT JM KN KY LC MF MQ MS MX NI PA
    PE PY SR SV SX TC TT UY VC VE VG`,
  APJ: `AF AS AU BD BN BT CC CK CN CX FJ FM GU HK ID IN JP KH KI KP KR LA LK MH MM MN MO MP MV MY NC NF NP NR NU NZ PF PG
    PH PK PN PW SB SG TH TK TL TO TV TW VN VU WF WS`,
};
const IN_NO_REGION = 'AQ BV EZ GS HM QO TF UN XA XB';

/** The value map comes first, so that an admin can move a country or teach Headroom another spelling. */
function regionOfCountry(written: string, { value_maps }: Mapping): string | undefined {
  const country = findCountry(written);
  const mapped = lookUp(value_maps.region, written) ?? lookUp(value_maps.region, country?.name ?? null);
  if (mapped || !country || IN_NO_REGION.includes(country.id)) return mapped;
  return Object.entries(COUNTRIES_OF_REGION).find(([, codes]) => codes.includes(country.id))?.[0] ?? 'EMEA';
}

export function isKnownRegion(region: string | null): boolean {
  return REGIONS.some((known) => known === region);
}

/** The region that the opportunity names, or else that of its account's country, which is then given as the source. */
export function regionOf(values: Given['values'], mapping: Mapping): { region: string | null; source?: string } {
  const named = values.opportunity_region as string | null;
  if (named) {
    const known = REGIONS.find((region) => region.toLowerCase() === named.toLowerCase());
    return { region: lookUp(mapping.value_maps.region, named) ?? known ?? named };
  }
  const addresses = [values.account_billing_address, values.account_shipping_address] as (Address | null)[];
  const country = addresses.find((address) => address?.country)?.country;
  const region = mapping.region_from_country && country && regionOfCountry(country, mapping);
  return region ? { region, source: `The account’s country, ${country}` } : { region: null };
}

export function regionQuestion(region: string | null): string {
  const cause = region
    ? `“${region}” is not a region that Headroom knows.`
    : 'Salesforce names no region for this deal.';
  return `${cause} Which region is it in?`;
}

type Regional = Pick<Opportunity, 'region' | 'chosen_region' | 'fields' | 'sources' | 'questions'>;

export function lacksRegion({ region, questions }: Regional): boolean {
  return region === null || 'opportunity_region' in questions;
}

function without<Value>(record: Record<string, Value>, ...names: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

/** The opportunity in the region that a seller has chosen, with the entity that signs there. */
export function inChosenRegion<Deal extends Regional>(deal: Deal, region: string, given: Omit<Given, 'values'>): Deal {
  const replaced = ['opportunity_region', 'contracting_entity_id', 'contracting_entity_name'];
  const fields = { ...without(deal.fields, ...replaced), opportunity_region: region };
  const sources: Record<string, string> = {
    ...without(deal.sources, ...replaced),
    opportunity_region: 'Chosen in Headroom',
  };
  const questions = without(deal.questions, ...replaced);
  const entity = contractingEntity({ ...given, values: { opportunity_region: region } });
  if ('question' in entity) questions[entity.field] = entity.question;
  else {
    Object.assign(fields, entity.fields);
    for (const name of Object.keys(entity.fields)) sources[name] = entity.source;
  }
  return { ...deal, region, chosen_region: region, fields, sources, questions };
}
