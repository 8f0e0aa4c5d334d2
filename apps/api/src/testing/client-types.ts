// Type-checked against the built declarations, and never run.
import { createClient } from '@gridquest/api/client';

const client = createClient('http://127.0.0.1');
const from = { x: 0, y: 0 };

(await client.solve({ rows: [[1, '#']], from, to: [from] })).cost satisfies number | undefined;
(await client.solve({ map: 'SE', queries: [{ within: 1 }] })).results[0]?.path?.[0]?.x satisfies number | undefined;
(await client.dig('id', from)).found satisfies boolean;
(await client.dailyCave('2026-01-31')).cave satisfies string;

// @ts-expect-error: one query has no `results`
(await client.solve({ map: 'SE' })).results;
// @ts-expect-error: not a rule of movement
await client.solve({ map: 'SE', diagonals: true });
// @ts-expect-error: a wall is '#' or null
await client.solve({ rows: [['wall']] });
// @ts-expect-error: the server takes no seed
await client.createHunt({ height: 4, width: 4, seed: 1 });
// @ts-expect-error: the treasure is never sent
(await client.getHunt('id')).treasure;
