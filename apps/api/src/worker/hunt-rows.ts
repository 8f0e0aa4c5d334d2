// How one hunt lies in its Durable Object's SQLite database. Stored hunts outlive releases: to change these tables,
// raise the version, keep reading the old one, and add a fixture beside the old one's.
import type { Point } from '@gridquest/core';
import type { Dig } from '@gridquest/core/hunt';
import { refusal } from '../http/problem.ts';
import type { HuntSetup } from '../routes/hunts.ts';

const SCHEMA_VERSION = 1;

const TABLES = `
  CREATE TABLE hunt (
    schema_version INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    cave TEXT,
    treasure_x INTEGER,
    treasure_y INTEGER,
    daily TEXT,
    par INTEGER,
    expires_at INTEGER NOT NULL
  );
  CREATE TABLE digs (number INTEGER PRIMARY KEY, x INTEGER NOT NULL, y INTEGER NOT NULL, distance INTEGER NOT NULL);
  CREATE TABLE hints (after_digs INTEGER PRIMARY KEY, x INTEGER NOT NULL, y INTEGER NOT NULL);
`;

type HuntRow = {
  schema_version: number;
  width: number;
  height: number;
  /** Rows joined by newlines, top first. Null on an open board. */
  cave: string | null;
  /** Null in a sly hunt. */
  treasure_x: number | null;
  treasure_y: number | null;
  daily: string | null;
  par: number | null;
  /** Milliseconds since 1970. */
  expires_at: number;
};

export interface Hint extends Point {
  /** How many digs had been made when it was taken. */
  readonly afterDigs: number;
}

export interface StoredHunt extends HuntSetup {
  readonly par: number | null;
  readonly expiresAt: number;
  readonly digs: readonly Dig[];
  readonly hints: readonly Hint[];
}

/** The stored hunt, if there is one. It only reads, so a database that holds nothing stays that way. */
export function readHunt(sql: SqlStorage): StoredHunt | undefined {
  if (sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'hunt'").toArray().length === 0) return undefined;
  const row = sql.exec<HuntRow>('SELECT * FROM hunt').one();
  if (row.schema_version !== SCHEMA_VERSION) {
    throw refusal(503, 'unavailable', 'A newer release of Gridquest stored this hunt. Update the server to play it.');
  }
  return {
    board: { width: row.width, height: row.height, cave: row.cave?.split('\n') ?? null },
    treasure: row.treasure_x === null ? null : { x: row.treasure_x, y: row.treasure_y! },
    daily: row.daily,
    par: row.par,
    expiresAt: row.expires_at,
    digs: sql.exec<Record<keyof Dig, number>>('SELECT x, y, distance FROM digs ORDER BY number').toArray(),
    hints: sql.exec<Record<keyof Hint, number>>('SELECT after_digs AS afterDigs, x, y FROM hints ORDER BY 1').toArray(),
  };
}

export function writeHunt(sql: SqlStorage, hunt: Omit<StoredHunt, 'digs' | 'hints'>): void {
  const { board, treasure, daily, par, expiresAt } = hunt;
  sql.exec(TABLES);
  sql.exec(
    'INSERT INTO hunt VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
    SCHEMA_VERSION,
    board.width,
    board.height,
    board.cave?.join('\n') ?? null,
    treasure?.x ?? null,
    treasure?.y ?? null,
    daily,
    par,
    expiresAt,
  );
}

export function writeDig(sql: SqlStorage, number: number, { x, y, distance }: Dig): void {
  sql.exec('INSERT INTO digs VALUES (?, ?, ?, ?)', number, x, y, distance);
}

export function writeHint(sql: SqlStorage, { afterDigs, x, y }: Hint): void {
  sql.exec('INSERT INTO hints VALUES (?, ?, ?)', afterDigs, x, y);
}

export function writeExpiry(sql: SqlStorage, expiresAt: number): void {
  sql.exec('UPDATE hunt SET expires_at = ?', expiresAt);
}
