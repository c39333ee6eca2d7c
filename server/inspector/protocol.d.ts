// The replies that the page reads, for tsc. protocol/openapi.yaml describes them in full.

type Fields = Record<string, string | number | boolean>;
type Point = [number, number];

interface Doing {
  layer: string;
  action: string;
  target?: string;
  utterance?: string;
}
interface Decision extends Omit<Doing, "layer"> {
  id: string;
  name: string;
  line?: string;
}
interface Glance {
  id: string;
  character: string;
  name?: string;
  mood: number;
  at?: Point;
  doing: Doing[];
  time?: number;
  silent_for?: number;
}
interface Sim {
  scene: string;
  variant: string;
  description: string;
  seconds: number;
  speed: number;
  reached_speed?: number;
  paused: boolean;
  over: boolean;
  problem?: string;
  scenes: { scene: string; variant: string }[];
}
interface Overview {
  pack: string;
  run: string;
  time: number;
  moment?: string;
  warnings?: string[];
  world: Fields;
  sim?: Sim;
  minds: Glance[];
}

interface Diagnostic {
  severity: string;
  message: string;
  hint?: string;
  file?: string;
  line?: number;
  column?: number;
  source?: string;
}
interface Pack {
  name: string;
  description: string;
  characters: string[];
  revision: number;
  stale: boolean;
  diagnostics: Diagnostic[];
}

interface Emotion {
  type: string;
  intensity: number;
  target: string;
  cause?: string;
  cause_id?: number;
}
interface Need {
  name: string;
  level?: number;
  empty: number;
  full: number;
  threshold?: number;
  low?: boolean;
}
interface Mind {
  id: string;
  character: string;
  tick: number;
  mood: number;
  emotions: Emotion[];
  needs?: Need[];
  dithering?: Record<string, string>;
  layers: string[];
  running: Record<string, Decision>;
}
interface Thing {
  id: string;
  at?: Point;
  groups: string[];
  fields: Fields;
}
interface Belief {
  name: string;
  value: string;
  certainty: number;
  perspective?: string;
}
interface Memory {
  id: number;
  event: string;
  tick: number;
  emotions: Emotion[];
}

interface Observation {
  name: string;
  value?: string;
}
interface Offer {
  layer?: string;
  action: string;
  target: string;
  utility: number;
  source: string;
}
interface Trace {
  kind: string;
  name: string;
  chosen?: boolean;
  status?: "done" | "under_way";
  condition?: string;
  saw?: Observation[];
  reason?: string;
  held?: { condition: string; saw: Observation[] }[];
  lapsed?: boolean;
  figures?: Fields;
  options?: Offer[];
  children?: Trace[];
}
interface LayerTrace extends Trace {
  layer: string;
  running?: Offer;
  next?: Offer;
}
interface Explanation {
  options: Offer[];
  traces: LayerTrace[];
}
interface Answer {
  rows: Record<string, string>[];
  values?: Observation[];
  condition?: string;
  saw?: Observation[];
  warnings?: string[];
}
interface Arrow {
  name: string;
  to: string;
  trigger: string;
}
interface Shape extends Partial<Arrow> {
  kind: string;
  name: string;
  do?: string;
  use?: string;
  children?: Shape[];
  transitions?: Arrow[];
}
interface Outline {
  deciders: Shape[];
  definitions: { name: string; arity: number }[];
}
interface Part {
  kind: string;
  text: string;
  holds?: boolean;
  saw?: Observation[];
  parts?: Part[];
}
interface Definition {
  stored?: string;
  clauses: { head: string; body: Part }[];
}

interface Entry {
  tick: number;
  time: number;
  moment?: string;
  after_memory: number;
  decided?: Doing & { source: string; ended?: string };
  heard?: { from: string; text: string; intent?: string };
}
interface Sample {
  tick: number;
  time: number;
  moment?: string;
  after_memory: number;
  mood: number;
  emotions: Record<string, number>;
  needs: Record<string, number>;
}
interface MindHistory {
  entries: Entry[];
  samples: Sample[];
}

interface Choice {
  disabled?: boolean;
  reason?: string;
  id: string;
  number: number;
  text: string;
}
interface Remark {
  from: string;
  text?: string;
  open?: boolean;
  leave?: boolean;
}
interface Prospect {
  choices: Choice[];
  state?: string;
  back?: boolean;
  more?: boolean;
}
interface HeardPart {
  understood: boolean;
  reason?: string;
  intent?: { action: string };
  guess?: { action: string };
}
interface Hearing extends HeardPart, Prospect {
  parts?: HeardPart[];
  choice?: { text: string };
  turns: { mind: string; decision: Decision }[];
}
interface Happened {
  effects: { property: string; value: string }[];
  errors?: { message: string; mind?: string }[];
}
interface Rumour {
  mind: string;
  id: string;
  deed: string;
  event: string;
  subject: string;
  teller?: string;
  hops: number;
  certainty: number;
  happened_ago: number;
  learned_ago: number;
}

interface Break {
  mind?: string;
  does?: string;
  when?: string;
}
interface BreakMark {
  break: number;
  moment: string;
  time: number;
  mind: string;
  decided?: Doing & { source: string };
}
interface Past {
  kept?: { first: number; last: number; since: number; recording?: boolean };
  problem?: string;
  breaks: Break[];
  marks: BreakMark[];
  hits: number;
  searching?: boolean;
  warnings?: string[];
}

interface Told {
  self: Fields;
  groups: { name: string; members: { id: string; fields: Fields }[] }[];
  others: { name: string; value: string }[];
}
interface Examples {
  characters: string[];
  self: Fields;
  world: Fields;
  things: { id: string; fields: Fields }[];
  scene?: { name: string; world: Fields; self: Fields; things: Examples["things"] };
}
interface TestFailure {
  place: string;
  message: string;
  reasons: string[];
}
interface Perception {
  self?: Fields;
  groups?: Record<string, (string | Fields)[]>;
  gone?: string[];
}

/** One thing that is done in a sandbox. `commands` is how those of the last answer ended. */
interface Move {
  told?: { id: string; character?: string; perception?: Perception; result?: { layer: string; status: string } }[];
  world?: Fields;
  wait?: number;
  request?: { route: string; body: any };
  commands?: string;
  /** Nothing was done but an edit of the pack. */
  isEdit?: boolean;
}
interface Decided {
  mind: string;
  layer: string;
  decision?: Decision;
}
/** A mind as it was when it was copied: its export, and the same in forms that a test can be written from. */
interface Copy {
  saved: object;
  told: Told;
  mind: Mind;
  world: Fields;
}
interface Script {
  pack?: string;
  copy?: Copy;
  turns: { move: Move; hearing?: Hearing; decisions: Decided[] }[];
}

/**
 * The chosen mind in its world, which is all that a view is given. `worldPath` and `path` are the routes of the two at
 * the moment on show. `root` is that of the world as it is now.
 */
interface Subject {
  root: string;
  moment?: string;
  worldPath: string;
  overview: Overview;
  glance: Glance;
  path: string;
}
