import { filter as matcherOf } from 'scim2-parse-filter';
import * as z from 'zod';
import { parseFilter } from './filters.ts';
import { readAs, ScimError } from './protocol.ts';
import { emailsSchema, groupSchema, membersSchema, type ScimGroup, type ScimUser, userSchema } from './resources.ts';

const patchSchema = z.object({
  Operations: z
    .array(
      z.object({
        // Entra ID capitalises it.
        op: z
          .string()
          .toLowerCase()
          .pipe(z.enum(['add', 'replace', 'remove'])),
        path: z.string().max(1000).nullish(),
        value: z.unknown().optional(),
      }),
    )
    .min(1)
    .max(1000),
});

const CORE_SCHEMA_PREFIX = /^urn:ietf:params:scim:schemas:core:2\.0:\w+:/i;
const PATH = /^(\w+)(?:\[(.+)\])?(?:\.(\w+))?$/;

/** One change to one attribute, as in `emails[type eq "work"].value`. Names are in lower case. */
interface Change {
  op: 'add' | 'replace' | 'remove';
  attribute: string;
  selector: string | undefined;
  part: string | undefined;
  value: unknown;
}

const entriesOf = (value: unknown): [string, unknown][] =>
  Object.entries(readAs(z.record(z.string(), z.unknown()), value));

function changesAt(op: Change['op'], path: string, value: unknown): Change[] {
  const local = path.replace(CORE_SCHEMA_PREFIX, '');
  // No attribute of an extension is kept.
  if (/^urn:/i.test(local)) return [];
  const [, attribute, selector, part] = PATH.exec(local) ?? [];
  if (!attribute) throw new ScimError(400, `The path cannot be read: ${path}`, 'invalidPath');
  if (/^name$/i.test(local) && op !== 'remove' && value) {
    return entriesOf(value).flatMap(([key, text]) => changesAt(op, `name.${key}`, text));
  }
  return [{ op, attribute: attribute.toLowerCase(), selector, part: part?.toLowerCase(), value }];
}

/** Okta, and Entra ID in its newer mode, leave out the path and send an object whose keys are paths. */
function changesIn(body: unknown): Change[] {
  return readAs(patchSchema, body).Operations.flatMap(({ op, path, value }) => {
    if (op !== 'remove' && value === undefined) throw new ScimError(400, `"${op}" needs a value.`, 'invalidValue');
    if (path) return changesAt(op, path, value);
    if (op === 'remove') throw new ScimError(400, '"remove" needs a path.', 'noTarget');
    return entriesOf(value).flatMap(([key, inner]) => changesAt(op, key, inner));
  });
}

const newValue = ({ op, value }: Change): unknown => (op === 'remove' ? undefined : value);

/** Sets whichever of the keys has this name. SCIM's names ignore case. */
function withValue(target: object, keys: string[], name: string | undefined, change: Change): object {
  const key = keys.find((candidate) => candidate.toLowerCase() === name);
  return key ? { ...target, [key]: newValue(change) } : target;
}

function patchEmails(emails: object[], change: Change): object[] {
  const { op, selector, part, value } = change;
  const given = (): object[] => readAs(emailsSchema, [value ?? []].flat());
  if (!selector && !part) return op === 'remove' ? [] : [...given(), ...(op === 'add' ? emails : [])];
  const filter = parseFilter(selector ?? 'value pr');
  const isChosen = matcherOf(filter);
  if (op === 'remove' && (!part || part === 'value')) return emails.filter((email) => !isChosen(email));
  const edit = (email: object): object =>
    part ? withValue(email, ['value', 'type', 'primary'], part, change) : { ...email, ...given()[0] };
  if (emails.some(isChosen)) return emails.map((email) => (isChosen(email) ? edit(email) : email));
  // Entra ID names an entry that is not there yet by its type.
  return [...emails, edit(filter.op === 'eq' ? { [filter.attrPath]: filter.compValue } : {})];
}

export function patchUser(user: ScimUser, body: unknown): ScimUser {
  return changesIn(body).reduce((user, change) => {
    const { attribute, part } = change;
    if (attribute === 'emails') return readAs(userSchema, { ...user, emails: patchEmails(user.emails ?? [], change) });
    if (attribute === 'name' && part) {
      const name = withValue(user.name ?? {}, ['formatted', 'givenName', 'familyName'], part, change);
      return readAs(userSchema, { ...user, name });
    }
    return readAs(userSchema, withValue(user, Object.keys(userSchema.shape), attribute, change));
  }, user);
}

type Members = z.infer<typeof membersSchema>;

/** Okta names a member to remove in the path, and Entra ID in the value. With neither, all are removed. */
function patchMembers(members: Members, { op, selector, value }: Change): Members {
  const given = readAs(membersSchema, [value ?? []].flat());
  if (op === 'add') return [...members, ...given];
  if (selector) {
    const isChosen = matcherOf(parseFilter(selector.toLowerCase()));
    return [...members.filter((member) => !isChosen(member)), ...(op === 'replace' ? given : [])];
  }
  if (op === 'replace') return given;
  const removed = new Set(given.map((member) => member.value));
  return value == null ? [] : members.filter((member) => !removed.has(member.value));
}

export function patchGroup(group: ScimGroup, body: unknown): ScimGroup {
  return changesIn(body).reduce((group, change) => {
    if (change.attribute === 'members') return { ...group, members: patchMembers(group.members ?? [], change) };
    return readAs(groupSchema, withValue(group, ['displayName', 'externalId'], change.attribute, change));
  }, group);
}
