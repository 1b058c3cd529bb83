import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeGrant } from '../describe-grant.ts';
import { REGIONS } from '../roles.ts';
import type { Grant } from '../user-operations.ts';
import { applyGroupRoles } from './group-roles.ts';

const grants = fc.uniqueArray(
  fc.tuple(fc.constantFrom('SALES_USER', 'RVP', 'CFO'), fc.subarray([...REGIONS])).map(([value, regions]): Grant => ({
    value,
    assignment: regions.length > 0 ? 'REGION' : null,
    assignment_value: regions,
  })),
  { selector: ({ value, assignment }) => `${value} ${assignment}` },
);
const inWords = (roles: Grant[]) => roles.map((grant) => describeGrant(grant, [])).sort();

test('whatever groups a user passes through, only the last ones and what an admin granted count', () => {
  fc.assert(
    fc.property(grants, fc.array(grants), grants, (granted, earlier, last) => {
      const start = { held: granted, given: [] as Grant[] };
      const end = [...earlier, last].reduce((user, wanted) => applyGroupRoles(user, wanted), start);
      expect(inWords(end.held)).toEqual(inWords(applyGroupRoles(start, last).held));
      expect(inWords(applyGroupRoles(end, []).held)).toEqual(inWords(granted));
    }),
    { seed: 1 },
  );
});
