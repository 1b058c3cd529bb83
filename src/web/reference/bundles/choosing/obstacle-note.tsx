import { Link } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { capitalize, listOf } from '../../../../core/foundation/text/words.ts';
import type { Obstacle, Step } from '../../../../core/reference/bundles/choosing.ts';

export function ObstacleNote({ obstacle, onStep }: { obstacle: Obstacle; onStep: (step: Step) => void }): ReactNode {
  const { reason, wayOut } = obstacle;
  return (
    <>
      {reason}{' '}
      {wayOut && (
        <Link inline as="button" type="button" style={{ fontSize: 'inherit' }} onClick={() => onStep(wayOut)}>
          {capitalize(listOf(wayOut.alsoChanges) || 'change it')} to allow this
        </Link>
      )}
    </>
  );
}
