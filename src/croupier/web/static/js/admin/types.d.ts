// The admin API's answers.

declare namespace Admin {
  type Me = { name: string; may: string[]; sections: Record<string, string>; groups: string[] };
  type Amount = { asset: string; amount: string; text: string };
  type Band = { expected_low: number; expected_high: number; low: number; high: number };
  type GameBooks = {
    id: string;
    name: string;
    rounds: number;
    staked: string;
    paid: string;
    real: number | null;
    band: Band | null;
    verdict: string;
  };
  type Step = { at_ms: number; staked: string; paid: string };
  type Sample = { at_ms: number; amount: string };
  type Overview = {
    currency: string;
    rounds: number;
    staked: string;
    paid: string;
    kept: string;
    step_ms: number;
    steps: Step[];
    supply: Sample[];
    games: GameBooks[];
    present: number;
    warnings: string[];
  };
  type Transfer = { at_ms: number; kind: string; source: string; target: string; amount: Amount };
  type LiveRound = {
    id: string;
    game: string;
    table: string;
    seats: number;
    players: string[];
    staked: Amount;
    waiting: boolean;
    age_ms: number;
  };
  type Seat = { name: string; staked: Amount; paid: Amount; prizes: Amount[]; refunded: boolean; refundable: boolean };
  type Round = {
    id: string;
    game: string;
    state: string;
    ended_ms: number;
    seed_hash: string;
    server_seed: string;
    client_seed: string;
    seats: Seat[];
    transfers: Transfer[];
    moves: [number, number, string][];
    draws: [string, string][] | null;
  };
  type Logged = {
    id: string;
    at_ms: number;
    admin: string;
    action: string;
    player: string;
    subject: string;
    amount: Amount | null;
    reason: string;
  };
  type Player = {
    name: string;
    uuid: string | null;
    fronts: string[];
    banned: string;
    banned_until_ms: number | null;
    muted: string;
    muted_until_ms: number | null;
    groups: string[];
    listed_groups: string[];
    balances: Amount[];
    open_rounds: LiveRound[];
    rounds: { id: string; game: string; ended_ms: number; staked: Amount; paid: Amount; result: string }[];
    has_older: boolean;
    transfers: Transfer[];
    log: Logged[];
  };
  type Game = { id: string; name: string; family: string; enabled: boolean; rtp: number | null; file: string };
  type Choice = { id: string; label: string; look: string };
  type Sheet = {
    columns: string[];
    rows: { id: string; cells: string[]; choices: Choice[] }[];
    lead: string;
    warnings: string[];
  };

  /** A change that waits for its reason. `key` stays the same through retries. */
  type Question = {
    title: string;
    yes: string;
    path: string;
    body: Record<string, unknown>;
    detail?: string;
    fields?: unknown;
    look?: string;
    reasonOptional?: boolean;
    key?: string;
    problem?: string;
  };
  /** `path` is what to fetch for the page, given what follows its name in the address. */
  type Page = {
    path?: (...parts: string[]) => string;
    draw: (data: any, ...parts: string[]) => unknown;
    everyMs?: number;
  };
}
