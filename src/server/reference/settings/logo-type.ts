import { imageSize } from 'image-size';
import { PNG } from 'pngjs';

export const MAX_LOGO_PIXELS = 2000;

/** The type that the bytes really have, whatever the file is called. Null unless it is a PNG or JPEG that fits. */
export function logoType(content: Uint8Array): string | null {
  try {
    const { type, width, height } = imageSize(content);
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_LOGO_PIXELS) return null;
    if (type !== 'png') return type === 'jpg' ? 'image/jpeg' : null;
    // The PDF writer decodes a PNG's pixels later, where a damaged one would fail every document.
    PNG.sync.read(Buffer.from(content));
    return 'image/png';
  } catch {
    return null;
  }
}
