export type Seat = "N" | "E" | "S" | "W";
export type Strain = "C" | "D" | "H" | "S" | "NT";
export type Vulnerability = "None" | "NS" | "EW" | "All";
/** A suit and a rank, such as `SA` or `HT`. */
export type Card = string;
/** Declarer's tricks: the strains C D H S NT, each by the declarers N E S W. */
export type Table = number[][];

export interface Position {
  /** The unplayed cards, as PBN: `N:Q2..6.A 5.632.. A..A.Q8 K4...K9`. */
  hands: string;
  strain: Strain;
  /** Who leads, or led, to this trick. */
  leader: Seat;
  /** Up to three cards on the table, from the leader's. */
  trick?: readonly Card[] | string;
}

export interface ParContract {
  /** Such as `3NT`, or `4SX` for a sacrifice. */
  contract: string;
  declarers: Seat[];
  tricks: number;
}

export interface Par {
  /** North-South's. */
  score: number;
  /** None if the deal is passed out. */
  contracts: ParContract[];
}

export interface Solver {
  /** The table of a deal, or of an ending, written as PBN. */
  solve(deal: string): Table;
  /** One cell of the table, without the other nineteen. */
  tricks(deal: string, strain: Strain, declarer: Seat): number;
  /** The tricks from here that each legal card leads to, for the side to play. */
  cardValues(position: Position): Record<Card, number>;
  /** Every remaining card, in an order in which nobody gives up a trick. */
  optimalLine(position: Position): Card[];
  par(table: Table, dealer?: Seat, vulnerable?: Vulnerability): Par;
  /** Declarer's duplicate score in a contract such as `4SX`, for taking `tricks` in all. */
  score(contract: string, tricks: number, vulnerable?: boolean): number;
  imps(difference: number): number;
  /** The bytes that the module holds now. */
  memoryUsed(): number;
}

export type WorkerSolver = {
  [Method in keyof Solver]: (...values: Parameters<Solver[Method]>) => Promise<ReturnType<Solver[Method]>>;
} & {
  /** Rejects every unanswered call with an `AbortError`. Later calls work as before. */
  cancel(): void;
  /** Cancels, and gives up the worker for good. */
  close(): void;
};

export interface Options {
  /** The most bytes for the search, from 16 MB to 1 GB; by default 256 MB. Less costs time, never an answer. */
  memory?: number;
}

/** The caller's input is at fault. */
export class BridgeError extends Error {}

/** A solver that answers on this thread. */
export function load(options?: Options): Promise<Solver>;

/** A solver in a worker of its own, which answers calls in order. */
export function start(options?: Options): Promise<WorkerSolver>;
