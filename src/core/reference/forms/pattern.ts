import { RE2JS } from 're2js';

// An admin's pattern runs on the server against sellers' text. RE2 takes linear time, whatever the two are.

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
