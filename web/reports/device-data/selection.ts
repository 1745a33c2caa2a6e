/** What the filter bar has chosen. */
export interface Selection {
  device?: string;
  supplierId?: string;
  residentId?: string;
  /** The start of the chosen interval, which runs until now. */
  since: string;
  /** What an empty table says, if not the usual. */
  empty?: string;
}
