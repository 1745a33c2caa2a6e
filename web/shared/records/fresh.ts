/** A form starts from what is stored now, not from an earlier visit's copy. */
export const FRESH = { gcTime: 0, refetchOnWindowFocus: false } as const;
