import { Input, makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons/svg/search';
import { lazy, type ReactNode, Suspense, useId, useLayoutEffect, useRef } from 'react';
import { NARROW } from '../../foundation/host/measures.ts';
import { useSearch } from './use-search.ts';

const SearchResults = lazy(() => import('./search-results.tsx'));
const SkuPreview = lazy(() => import('./sku-preview.tsx'));

const useStyles = makeStyles({
  root: { position: 'relative', maxWidth: '560px' },
  input: { width: '100%', height: '36px', '& input': { textOverflow: 'ellipsis' } },
  shortcut: {
    ...typographyStyles.caption1,
    padding: `0 ${tokens.spacingHorizontalSNudge}`,
    border: `1px solid ${tokens.colorNeutralStroke1}`,
    borderRadius: tokens.borderRadiusMedium,
    whiteSpace: 'nowrap',
    [NARROW]: { display: 'none' },
  },
});

export function GlobalSearch(): ReactNode {
  const styles = useStyles();
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const search = useSearch();

  // Before the first paint, so that the shortcut works as soon as the box shows.
  useLayoutEffect(() => {
    function focusOnShortcut(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    }
    addEventListener('keydown', focusOnShortcut);
    return () => removeEventListener('keydown', focusOnShortcut);
  }, []);

  const isListed = search.isOpen && search.hits.length > 0;
  return (
    <div role="search" className={styles.root}>
      <Input
        ref={input}
        role="combobox"
        appearance="filled-darker"
        className={styles.input}
        aria-label="Global search"
        aria-keyshortcuts="Control+K Meta+K"
        aria-autocomplete="list"
        aria-expanded={isListed}
        aria-controls={isListed ? listId : undefined}
        aria-activedescendant={isListed ? `${listId}-${search.activeIndex}` : undefined}
        autoComplete="off"
        maxLength={200}
        placeholder="Search quotes, accounts, opportunities and SKUs"
        contentBefore={<SearchRegular />}
        contentAfter={<kbd className={styles.shortcut}>{/Mac/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K'}</kbd>}
        value={search.text}
        onChange={(_event, { value }) => search.type(value)}
        onKeyDown={search.onKeyDown}
        onFocus={() => search.setOpen(true)}
        onBlur={() => search.setOpen(false)}
      />
      <Suspense>
        {search.isOpen && <SearchResults id={listId} search={search} />}
        {search.preview && <SkuPreview hit={search.preview} onClose={search.closePreview} />}
      </Suspense>
    </div>
  );
}
