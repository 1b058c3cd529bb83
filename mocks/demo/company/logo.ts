import { crc32, deflateSync } from 'node:zlib';
import type { FileContent } from '../../../src/core/foundation/api/operation.ts';

// The demo company's mark, three linked nodes on a disc, drawn here so that the demo needs no binary file.

type Point = readonly [x: number, y: number];

const SIZE = 160;
const CENTRE: Point = [80, 80];
const NODES: Point[] = [
  [80, 38],
  [116, 101],
  [44, 101],
];
const BLUE = [15, 76, 129];

const distance = ([x, y]: Point, [toX, toY]: Point): number => Math.hypot(x - toX, y - toY);

function distanceToSpoke(point: Point, node: Point): number {
  const [dx, dy] = [node[0] - CENTRE[0], node[1] - CENTRE[1]];
  const along = ((point[0] - CENTRE[0]) * dx + (point[1] - CENTRE[1]) * dy) / (dx * dx + dy * dy);
  const share = Math.min(1, Math.max(0, along));
  return distance(point, [CENTRE[0] + share * dx, CENTRE[1] + share * dy]);
}

function pixel(point: Point): number[] {
  const marks = NODES.flatMap((node) => [distance(point, node) - 15, distanceToSpoke(point, node) - 4]);
  const ink = Math.min(1, Math.max(0, Math.min(79 - distance(point, CENTRE), ...marks)));
  return BLUE.map((channel) => Math.round(255 + (channel - 255) * ink));
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

export function demoLogo(): FileContent {
  const steps = Array.from({ length: SIZE }, (_, step) => step + 0.5);
  const rows = steps.flatMap((y) => [0, ...steps.flatMap((x) => pixel([x, y]))]);
  const bytes = Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(SIZE), word(SIZE), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
  return { name: 'logo.png', content_type: 'image/png', bytes };
}
