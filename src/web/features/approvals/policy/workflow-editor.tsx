import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons/svg/dismiss';
import type { ReactNode } from 'react';
import { groupName } from '../../../../core/features/approvals/describe-policy.ts';
import { moved, withoutEmptySteps } from '../../../../core/features/approvals/edit-policy.ts';
import type { Policy, Workflow } from '../../../../core/features/approvals/policy.ts';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { ActionMenu } from '../../../foundation/controls/overlays/action-menu.tsx';
import { StepBand, stepCaption, StepList } from '../flow/flow-diagram.tsx';

const useStyles = makeStyles({
  chip: {
    display: 'flex',
    flex: '1 1 110px',
    alignItems: 'center',
    justifyContent: 'space-between',
    padding: `${tokens.spacingVerticalXS} ${tokens.spacingHorizontalXS} ${tokens.spacingVerticalXS} ${tokens.spacingHorizontalM}`,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground1,
    overflowWrap: 'anywhere',
  },
  chosen: { border: `1px solid ${tokens.colorBrandStroke1}`, backgroundColor: tokens.colorBrandBackground2 },
});

interface Props {
  policy: Policy;
  value: Workflow;
  onChange: (workflow: Workflow) => void;
  /** Set apart wherever it appears. */
  chosenGroupId?: string;
}

export function WorkflowEditor({ policy, value: steps, onChange, chosenGroupId }: Props): ReactNode {
  const styles = useStyles();
  const setStep = (index: number, groupIds: string[]): void => onChange(withoutEmptySteps(steps.with(index, groupIds)));
  return (
    <Stack>
      {steps.length === 0 && <Muted>Without steps, every group whose rule fires is asked at once.</Muted>}
      <StepList label="Workflow steps">
        {steps.map((step, index) => (
          <StepBand
            key={index}
            caption={
              <Row spread>
                {stepCaption(index, step.length)}
                <ActionMenu
                  iconOnly
                  label={`Change step ${index + 1}`}
                  actions={[
                    index > 0 && { label: 'Move earlier', onClick: () => onChange(moved(steps, index, index - 1)) },
                    index < steps.length - 1 && {
                      label: 'Move later',
                      onClick: () => onChange(moved(steps, index, index + 1)),
                    },
                    ...policy.groups.map(
                      ({ id, name }) =>
                        !step.includes(id) && { label: `Add ${name}`, onClick: () => setStep(index, [...step, id]) },
                    ),
                  ]}
                />
              </Row>
            }
          >
            {step.map((id) => (
              <div key={id} className={mergeClasses(styles.chip, id === chosenGroupId && styles.chosen)}>
                {groupName(policy, id)}
                <Button
                  size="small"
                  appearance="subtle"
                  icon={<DismissRegular />}
                  aria-label={`Take ${groupName(policy, id)} out of step ${index + 1}`}
                  onClick={() =>
                    setStep(
                      index,
                      step.filter((other) => other !== id),
                    )
                  }
                />
              </div>
            ))}
          </StepBand>
        ))}
      </StepList>
      <div>
        <ActionMenu
          label="Add step"
          actions={policy.groups.map(({ id, name }) => ({ label: name, onClick: () => onChange([...steps, [id]]) }))}
        />
      </div>
    </Stack>
  );
}
