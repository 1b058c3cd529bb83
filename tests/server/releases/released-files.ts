import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

// Release e47fc49 made these files. They are the record of what it promised, so never edit them or make them again.
//   backup.gz        The demo company with a draft, a pending approval, an issued PDF behind a live link, and a contract
//   answers.json.gz  What the release answered about those records, and how it priced and explained each revision
//   openapi.json.gz  Its OpenAPI document, without the summaries and the parts that all operations share

export const releasedPath = (name: string) => fileURLToPath(new URL(`e47fc49/${name}`, import.meta.url));

export const readReleased = (name: string) => JSON.parse(gunzipSync(readFileSync(releasedPath(name))).toString());
