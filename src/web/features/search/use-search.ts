import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { globalSearch, type SearchHit, MIN_SEARCH_LENGTH } from '../../../core/features/search/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';

const SETTLE_MS = 150;

export interface Search {
  text: string;
  isOpen: boolean;
  /** The hits are those of the text as it now stands. */
  isSettled: boolean;
  hits: readonly SearchHit[];
  failure: string | undefined;
  activeIndex: number;
  /** A chosen hit that has no screen to open. */
  preview: SearchHit | null;
  type: (text: string) => void;
  setOpen: (isOpen: boolean) => void;
  choose: (hit: SearchHit) => void;
  closePreview: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function useSearch(): Search {
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const [asked, setAsked] = useState('');
  const [isWanted, setOpen] = useState(false);
  const [position, setPosition] = useState(0);
  const [preview, setPreview] = useState<SearchHit | null>(null);
  const entered = useRef<string>(null);

  useEffect(() => {
    const timer = setTimeout(setAsked, SETTLE_MS, text.trim());
    return () => clearTimeout(timer);
  }, [text]);

  const isOpen = isWanted && text.trim().length >= MIN_SEARCH_LENGTH;
  const input = isOpen && asked.length >= MIN_SEARCH_LENGTH ? { text: asked } : null;
  const { data: hits = [], error, isLoading } = useQuery(globalSearch, input, { keepPreviousData: true });
  const isSettled = asked === text.trim() && !isLoading;
  const activeIndex = Math.min(position, hits.length - 1);

  function type(typed: string): void {
    entered.current = null;
    setText(typed);
    setPosition(0);
    setOpen(true);
  }
  function choose(hit: SearchHit): void {
    entered.current = null;
    setText('');
    if (hit.link) void navigate(hit.link);
    else setPreview(hit);
  }
  /**
   * Enter was pressed before the results arrived, as happens after pasting. The list runs the same search, so it
   * reports any failure.
   */
  async function chooseFirstHit(): Promise<void> {
    entered.current = text;
    const [first] = await call(globalSearch, { text }).catch(() => []);
    if (first && entered.current === text) choose(first);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const active = hits[activeIndex];
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      setOpen(true);
      if (isOpen && active)
        setPosition((activeIndex + (event.key === 'ArrowDown' ? 1 : hits.length - 1)) % hits.length);
    } else if (event.key === 'Enter' && isOpen && isSettled && active) choose(active);
    else if (event.key === 'Enter' && isOpen && !isSettled) void chooseFirstHit();
    else if (event.key === 'Escape' && isOpen) setOpen(false);
    else if (event.key === 'Escape') setText('');
  }

  const state = { text, isOpen, isSettled, hits, failure: error?.message, activeIndex, preview };
  return { ...state, type, setOpen, choose, closePreview: () => setPreview(null), onKeyDown };
}
