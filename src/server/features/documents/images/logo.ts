import { imageSize } from 'image-size';

/** In points. */
const LOGO_BOX = { width: 170, height: 36 };

export interface Logo {
  bytes: Buffer;
  type: 'png' | 'jpg';
  /** In points, fitted to the letterhead. */
  width: number;
  height: number;
}

export function readLogo(dataUrl: string): Logo {
  const bytes = Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');
  const { width, height, type } = imageSize(bytes);
  const scale = Math.min(LOGO_BOX.width / width, LOGO_BOX.height / height);
  return { bytes, type: type === 'png' ? 'png' : 'jpg', width: width * scale, height: height * scale };
}
