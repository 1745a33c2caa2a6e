import * as z from 'zod';

/** How far a long job has got. */
export const jobView = z.object({
  jobId: z.string(),
  state: z.enum(['running', 'done', 'failed']),
  done: z.number(),
  total: z.number(),
  error: z.string().optional(),
});

export type JobView = z.infer<typeof jobView>;
