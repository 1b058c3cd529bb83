import { makeStyles, mergeClasses, tokens, typographyStyles } from '@fluentui/react-components';
import { type ReactNode, useEffect } from 'react';
import type { SearchHit } from '../../../core/features/search/operations.ts';
import { COUNTERED } from '../../../core/quote/status.ts';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { HEADER_HEIGHT, PHONE } from '../../foundation/host/measures.ts';
import type { Search } from './use-search.ts';

const HEADINGS: Record<SearchHit['kind'], string> = {
  quote: 'Quotes',
  opportunity: 'Opportunities',
  account: 'Accounts',
  sku: 'SKUs',
};

const useStyles = makeStyles({
  root: {
    position: 'absolute',
    inset: 'calc(100% + 6px) 0 auto',
    maxHeight: '400px',
    padding: tokens.spacingHorizontalXS,
    overflowY: 'auto',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground1,
    boxShadow: tokens.shadow16,
    [PHONE]: { position: 'fixed', inset: `${HEADER_HEIGHT} 8px auto` },
  },
  heading: { ...typographyStyles.caption1Strong, padding: '8px 10px 2px', color: tokens.colorNeutralForeground3 },
  hit: {
    display: 'flex',
    alignItems: 'center',
    gap: tokens.spacingHorizontalM,
    padding: '6px 10px',
    scrollMarginTop: '32px',
    borderRadius: tokens.borderRadiusMedium,
    cursor: 'pointer',
    ':hover': { backgroundColor: tokens.colorSubtleBackgroundHover },
  },
  active: { backgroundColor: tokens.colorBrandBackground2, boxShadow: `inset 2px 0 ${tokens.colorBrandStroke1}` },
  words: {
    display: 'grid',
    flexGrow: 1,
    '> *': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  },
  note: { padding: tokens.spacingHorizontalM, color: tokens.colorNeutralForeground3, overflowWrap: 'anywhere' },
});

export default function SearchResults({ id, search }: { id: string; search: Search }): ReactNode {
  const styles = useStyles();
  const { hits, activeIndex, failure, isSettled, text, choose } = search;
  useEffect(() => {
    document.getElementById(`${id}-${activeIndex}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, activeIndex]);

  function optionOf(hit: SearchHit): ReactNode {
    const index = hits.indexOf(hit);
    return (
      <div
        key={hit.id}
        id={`${id}-${index}`}
        role="option"
        aria-selected={index === activeIndex}
        className={mergeClasses(styles.hit, index === activeIndex && styles.active)}
        onClick={() => choose(hit)}
      >
        <div className={styles.words}>
          <span>{hit.title}</span>
          <Muted>{hit.detail}</Muted>
        </div>
        {hit.status && <StatusBadge label={hit.is_countered ? COUNTERED : hit.status} />}
      </div>
    );
  }

  if (failure || hits.length === 0) {
    return (
      <div className={styles.root}>
        <p role="status" className={styles.note}>
          {failure ?? (isSettled ? `Nothing that you may see matches “${text.trim()}”.` : 'Searching')}
        </p>
      </div>
    );
  }
  return (
    <div
      id={id}
      role="listbox"
      aria-label="Search results"
      aria-busy={!isSettled}
      tabIndex={-1}
      className={styles.root}
      // The focus stays in the search box, whose blur closes this list.
      onMouseDown={(event) => event.preventDefault()}
    >
      {[...new Set(hits.map(({ kind }) => kind))].map((kind) => (
        <div key={kind} role="group" aria-label={HEADINGS[kind]}>
          <div aria-hidden className={styles.heading}>
            {HEADINGS[kind]}
          </div>
          {hits.filter((hit) => hit.kind === kind).map(optionOf)}
        </div>
      ))}
    </div>
  );
}
