import { Input } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons/svg/search';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';

const SETTLE_MS = 200;

interface Props {
  label: string;
  value: string;
  /** Called once typing has paused, or on Enter. */
  onChange: (value: string) => void;
  autoFocus?: boolean;
}

export function SearchField({ label, value, onChange, autoFocus }: Props): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  if (draft === value) setDraft(null);
  const settle = useEffectEvent(onChange);
  useEffect(() => {
    if (draft === null) return undefined;
    const timer = setTimeout(() => settle(draft), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <Input
      type="search"
      aria-label={label}
      placeholder={label}
      autoFocus={autoFocus}
      contentBefore={<SearchRegular />}
      style={{ width: 'min(320px, 100%)' }}
      value={draft ?? value}
      onChange={(_event, data) => setDraft(data.value)}
      onKeyDown={({ key }) => key === 'Enter' && draft !== null && onChange(draft)}
    />
  );
}
