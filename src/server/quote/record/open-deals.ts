import { sql } from 'kysely';

/** A condition on the table `quotes`: its opportunity has no accepted quote, and is not closed in the CRM. */
export const dealIsOpen = sql<boolean>`(
  not exists (select from quotes won where won.opportunity_id = quotes.opportunity_id
    and won.status_id in ('ACCEPTED', 'COMPLETED') and won.quote_type <> 'LEGACY')
  and not exists (select from opportunities closed where closed.id = quotes.opportunity_id and closed.stage ilike 'closed%'))`;
