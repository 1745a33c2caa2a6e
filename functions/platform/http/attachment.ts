import { create } from 'content-disposition';

/** A Content-Disposition header in which any name stays a name. */
export function attachment(fileName: string): string {
  return create(fileName.toWellFormed());
}
