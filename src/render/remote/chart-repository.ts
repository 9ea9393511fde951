/** One chart at the place where it is published. Both methods use the network. */
export interface ChartRepository {
  /** The version that a range or moving tag stands for now, if any. */
  resolve(constraint: string): Promise<string | undefined>;
  /** The packaged chart. */
  fetch(version: string): Promise<Buffer>;
}
