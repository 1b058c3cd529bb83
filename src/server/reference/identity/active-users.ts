import { sql } from 'kysely';

/** A condition on the table `users`: not disabled, and no longer only invited. An invitation may never be taken up. */
export const userIsActive = sql<boolean>`(not users.is_disabled
  and (users.password_hash is not null or users.last_sign_in_at is not null))`;
