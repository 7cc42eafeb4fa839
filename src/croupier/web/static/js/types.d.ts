// What the API sends, as docs/api.md describes it. A field that holds its default is left out.

type Look = "plain" | "raised" | "sunken" | "panel" | "felt" | "accent" | "chosen" | "win" | "lose" | "muted";
type Ease = "linear" | "in" | "out" | "in-out" | "back" | "hold" | "exp";
type Property = "x" | "y" | "turn" | "scale" | "scale_x" | "scale_y" | "opacity" | "number";
type Key = [atMs: number, value: number, ease: Ease];
type Track = { property: Property; keys: Key[]; loop?: boolean };

interface SceneNode {
  type: "box" | "line" | "text" | "sprite" | "reel" | "group";
  key: string;
  x: number;
  y: number;
  turn?: number;
  scale?: number;
  opacity?: number;
  tracks?: Track[];
  move?: string;
  carries?: string;
  label?: string;
  width?: number;
  height?: number;
  look?: Look;
  fill?: string;
  radius?: number;
  text?: string;
  size?: number;
  ink?: string;
  x2?: number;
  y2?: number;
  align?: "left" | "centre" | "right";
  decimals?: number;
  art?: string;
  strip?: string[];
  rows?: number;
  number?: number;
  across?: boolean;
  children?: SceneNode[];
}

type Sound = { name: string; volume: number; pitch: number };
type Cue = { at_ms: number; sound: Sound; effect?: "win" | "jackpot" | "lose" | "shake" | "turn" };
type Button = { label: string; move?: string; command?: string; look?: Look; worth?: Track };
type Fact = { label: string; value: string; look?: Look };
type Countdown = { label: string; from_ms: number; until_ms: number };
type Preview = { node: string; track: Track; relative?: boolean; during?: [number, number] };

interface Control {
  bind: string;
  label: string;
  move: string;
  pad?: string[];
  release?: string;
  tap?: "stage" | "left" | "right";
  previews?: Preview[];
  release_previews?: Preview[];
  sound?: Sound;
}

type Slider = { verb: string; label: string; step: number; presets: { label: string; value: number }[] };

interface Panel {
  status?: string;
  buttons?: Button[];
  facts?: Fact[];
  pays?: Fact[];
  clock?: Countdown;
  controls?: Control[];
  slider?: Slider;
}

type Scene = { height: number; nodes: SceneNode[]; panel?: Panel; cues?: Cue[] };

interface Round {
  id: string;
  game: string;
  over: boolean;
  offers: string[];
  ranges?: { verb: string; min: number; max: number }[];
  staked: string;
  paid: string;
  scene: Scene;
  /** The first scene that came of this round. The next round's first is sent as a change to it. */
  opening?: Scene;
  /** As it is sent: the further steps of a reveal, each as its time and a patch. */
  later?: [number, ...unknown[]][];
  /** Once those are applied: the scenes to show before `scene`. */
  earlier?: { until_ms: number; scene: Scene }[];
  scene_id: string;
  now_ms: number;
  seed_hash: string;
  betting_hash: string;
  currency: string;
  heading: string;
  seat: number | null;
  paused: boolean;
  pausable: boolean;
  rush_ms?: number;
  rtp?: number | null;
  waiting: boolean;
  shown: boolean;
  after: Button[];
  after_ms: number;
  table: string;
}

interface Span {
  text: string;
  colour?: string;
  bold?: boolean;
  italic?: boolean;
  underlined?: boolean;
  strikethrough?: boolean;
  obfuscated?: boolean;
  command?: string;
  suggest?: string;
  url?: string;
  hover?: string;
}

type Said = { id: string; name: string; private?: boolean; removed?: boolean };
type Message = { spans: Span[]; sound?: Sound; centred?: boolean; quiet?: boolean; said?: Said; news?: boolean };
type Thing = { asset: string; kind: "item" | "creature"; id: string; name: string; count: number };
type Title = { text: string; subtitle: string };

interface Entry {
  label: string;
  command?: string;
  detail?: string[];
  item?: string;
  art?: string;
  colour?: string;
  look?: Look;
  id?: string;
  proof?: string;
}

interface Field {
  kind: "amount" | "number" | "text";
  label: string;
  command: string;
  suggested?: string;
  low?: string;
  high?: string;
}

interface HouseScreen {
  id: string;
  kind: "dialog" | "menu" | "list";
  title: string;
  body?: string[];
  entries?: Entry[];
  actions?: Entry[];
  field?: Field;
  game?: string;
}

type Run = { facts: Fact[]; stop: Button; game: string; round: string; ending: string };

interface Status {
  id?: string;
  revision?: string;
  early_ms?: number;
  legend: Legend;
  balances: Record<string, string>;
  things?: Thing[];
  chat: Message[];
  round: Round | null;
  watching: Round | null;
  screen: HouseScreen | null;
  screen_serial: number;
  turbo: boolean;
  run: Run | null;
  next_seed_hash: string;
  title: Title | null;
}

type Legend = { types: Record<string, Record<string, unknown>>; properties: Property[]; eases: Ease[] };
type RoundUpdate = Partial<Omit<Round, "scene">> & { scene?: Scene | unknown[] };
type Update = Partial<Omit<Status, "round" | "watching">> & {
  round?: RoundUpdate | null;
  watching?: RoundUpdate | null;
};

type Refusal = { code: string; message: string; spans?: Span[] };
type Answer = { id?: string; error?: Refusal } & Partial<Status>;

interface Game {
  id: string;
  name: string;
  family: "casino" | "arcade" | "tabletop";
  rtp: number | null;
  rtp_at_most: boolean;
  rtp_margin: number | null;
  variants: Variant[];
  shelf: string;
  tagline: string;
  command: string;
  seating: "solo" | "match" | "live" | "table";
  stake: "typed" | "item" | "offered";
  backdrop: string;
  accent: string;
}

type Variant = Pick<Game, "name" | "tagline" | "accent" | "rtp" | "rtp_margin"> & {
  option: string;
  value: string;
  cover: string;
};
/** A game in the lobby, or one of its variants. */
type LobbyCard = Game & Partial<Variant>;

type OpenTable = {
  game: string;
  host: string;
  terms: string[];
  seated: number;
  size: number;
  join: string;
  decline: string;
};

interface LobbyNews {
  invitations: OpenTable[];
  tables: OpenTable[];
  paused: string[];
  favourites: string[];
  recent: string[];
  has_run_out: boolean;
}

type OptionPick = { value: string; label: string; detail?: string[]; art?: string; colour?: string; spot?: number[] };
type Choice = {
  type: "choice";
  name: string;
  label: string;
  picks: OptionPick[];
  optional?: boolean;
  default?: string;
};

interface NumberOption {
  type: "number";
  name: string;
  label: string;
  low: string;
  high: string;
  suggested: string;
  decimals?: number;
  optional?: boolean;
  multiple?: boolean;
  prefilled?: boolean;
}

interface Figures {
  rtp: number | null;
  options: Record<string, number>;
  hit_rate: number | null;
  largest_multiple: number | null;
  rtp_at_minimum: number | null;
  fractions: Record<string, [numerator: number, denominator: number, chance: number][]>;
  stops_anywhere: boolean;
  bets: Record<string, [numerator: number, denominator: number, chance: number][]>;
}

type FeltBet = { name: string; label: string; pays: string; covers?: string[] };
type FeltChip = { units: number; colour: string };
/** An area is x, y, width and height, and how far across and down from there its chips lie. */
type Cloth = { areas: Record<string, number[]>; chip_size: number; height?: number; nodes?: SceneNode[] };
type Felt = {
  bets: FeltBet[];
  cloth: Cloth;
  narrow: Cloth | null;
  chips: Record<string, FeltChip[]>;
  max_chips: number;
};

type Limits = {
  currency: string;
  decimals: number;
  minimum: string;
  maximum: string | null;
  has_win_limit?: boolean;
  cap?: string;
};

interface GameDetails extends Game {
  how: string;
  win: string;
  options: (Choice | NumberOption)[];
  pays: Fact[];
  figures: Figures | null;
  seats: number[];
  real_time: boolean;
  notation: string;
  repeats: boolean;
  turbo: boolean;
  auto_count: number;
  cooldown_ms: number;
  tables_only: boolean;
  match: { free: boolean; staked: boolean; fee: number; clocks: string[] } | null;
  art: string[];
  limits: Limits[];
  felt: Felt | null;
}

interface Site {
  language: string;
  texts: Record<string, string>;
  keybinds: Record<string, string[]>;
  currencies: Record<string, string>;
  guests: boolean;
  whispers: boolean;
  brand: { name: string; logo: string; accent: string; links: { label: string; url: string }[] };
  volume: number;
  revision: string;
  version: string;
  art_version: string;
}

type Account = {
  has_password: boolean;
  name: string;
  guest: boolean;
  client_seed: string;
  commands: string[];
  daily: { currencies: string[]; wait_ms: number };
  refill: Record<string, number>;
};
type Proof = {
  round_id: string;
  server_seed: string;
  seed_hash: string;
  client_seed: string;
  draws: [string, string][];
};
type PastRound = {
  id: string;
  game: string;
  staked: string;
  paid: string;
  currency: string;
  ended_ms: number;
  refunded: boolean;
};
