import { RE2JS } from 're2js';

// An admin's pattern runs on the server against sellers' text, so it uses RE2, which takes linear time for any pattern
// and text.

export function isPattern(pattern: string): boolean {
  try {
    return Boolean(RE2JS.compile(pattern));
  } catch {
    return false;
  }
}

export function matchesPattern(text: string, pattern: string): boolean {
  return RE2JS.compile(pattern).matcher(text).find();
}
