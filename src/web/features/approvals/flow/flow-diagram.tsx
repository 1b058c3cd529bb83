import { makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { type Flow, type NodeStatus, statusOfAll } from '../../../../core/features/approvals/view.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { type Step, Stepper } from '../../../foundation/controls/navigation/stepper.tsx';
import { FlowNodeCard, type Reassigning } from './flow-node.tsx';

const useStyles = makeStyles({
  list: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', margin: 0, padding: 0, listStyleType: 'none' },
  step: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    justifyItems: 'center',
    // The arrow from the step before.
    ':not(:first-child)::before': {
      content: '""',
      width: '10px',
      height: '22px',
      marginBlock: tokens.spacingVerticalXXS,
      backgroundColor: tokens.colorNeutralStrokeAccessible,
      clipPath: 'polygon(42% 0, 58% 0, 58% 70%, 100% 70%, 50% 100%, 0 70%, 42% 70%)',
    },
  },
  band: {
    display: 'flex',
    flexWrap: 'wrap',
    gap: tokens.spacingHorizontalS,
    width: '100%',
    padding: tokens.spacingHorizontalS,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground3,
  },
  caption: { ...typographyStyles.caption1Strong, flexBasis: '100%', color: tokens.colorNeutralForeground2 },
});

/** Steps from top to bottom. The workflow editor draws its steps in the same frame. */
export function StepList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ol className={useStyles().list} aria-label={label}>
      {children}
    </ol>
  );
}

export function StepBand({ caption, children }: { caption: ReactNode; children: ReactNode }): ReactNode {
  const styles = useStyles();
  return (
    <li className={styles.step}>
      <div className={styles.band}>
        <div className={styles.caption}>{caption}</div>
        {children}
      </div>
    </li>
  );
}

export function stepCaption(index: number, groupCount: number): string {
  return `Step ${index + 1}${groupCount > 1 ? ', in parallel' : ''}`;
}

export function FlowDiagram({ flow, reassigning }: { flow: Flow; reassigning?: Reassigning }): ReactNode {
  return (
    <StepList label="Approval flow">
      {flow.map((nodes, index) => (
        <StepBand key={index} caption={stepCaption(index, nodes.length)}>
          {nodes.map((node) => (
            <FlowNodeCard key={node.group_id} node={node} reassigning={reassigning} />
          ))}
        </StepBand>
      ))}
    </StepList>
  );
}

const STEP_STATES: Record<NodeStatus, Step['state']> = {
  approved: 'completed',
  pending: 'active',
  rejected: 'danger',
  awaited: 'upcoming',
};

export function ApprovalStepper({ flow }: { flow: Flow }): ReactNode {
  const steps = flow.map((nodes) => ({
    label: listOf(nodes.map(({ group_name }) => group_name)),
    state: STEP_STATES[statusOfAll(nodes)],
  }));
  return <Stepper label="Approval progress" steps={steps} />;
}
