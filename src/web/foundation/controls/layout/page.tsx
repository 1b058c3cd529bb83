import { makeStyles, mergeClasses, tokens, typographyStyles } from '@fluentui/react-components';
import { type ReactNode, useId } from 'react';
import { Row, Stack } from './layout.tsx';

const useStyles = makeStyles({
  pageTitle: { ...typographyStyles.subtitle1, overflowWrap: 'anywhere' },
  cardTitle: { ...typographyStyles.subtitle2, overflowWrap: 'anywhere' },
  heading: { flex: '1 1 260px' },
  description: { color: tokens.colorNeutralForeground3, overflowWrap: 'anywhere' },
  card: {
    display: 'flex',
    flexDirection: 'column',
    gap: tokens.spacingVerticalM,
    minWidth: 0,
    padding: tokens.spacingHorizontalL,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground1,
  },
});

interface Props {
  title: string;
  description?: ReactNode;
  /** Beside the title. */
  badges?: ReactNode;
  /** A screen has one primary button, and it comes last. */
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ description, badges, actions, children }: Omit<Props, 'title'>): ReactNode {
  const styles = useStyles();
  return (
    <Row spread gap="m">
      <Stack gap="xs" className={styles.heading}>
        <Row>
          {children}
          {badges}
        </Row>
        {description && <div className={styles.description}>{description}</div>}
      </Stack>
      {actions && <Row>{actions}</Row>}
    </Row>
  );
}

interface PageProps extends Props {
  /** A row under the title and the actions, for a heading that has too much to say beside them. */
  subheading?: ReactNode;
}

/** The outermost part of every screen. */
export function Page({ title, subheading, children, ...heading }: PageProps): ReactNode {
  return (
    <Stack gap="l">
      <title>{`${title} · Headroom`}</title>
      <Stack gap="xs">
        <Heading {...heading}>
          <h1 className={useStyles().pageTitle}>{title}</h1>
        </Heading>
        {subheading}
      </Stack>
      {children}
    </Stack>
  );
}

/** A surface on a page. With a title it is a landmark of that name. */
export function Card({ title, className, children, ...heading }: Partial<Props> & { className?: string }): ReactNode {
  const styles = useStyles();
  const titleId = useId();
  return (
    <section className={mergeClasses(styles.card, className)} aria-labelledby={title && titleId}>
      {title && (
        <Heading {...heading}>
          <h2 id={titleId} className={styles.cardTitle}>
            {title}
          </h2>
        </Heading>
      )}
      {children}
    </section>
  );
}
