const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EFBIG: "the file is larger than the system allows",
  EIO: "the disk reports an error",
  EBUSY: "another program is using it",
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of the path is a file",
  EISDIR: "a folder is in the way",
  EEXIST: "it already exists",
  ELOOP: "its links lead in a circle",
  ENAMETOOLONG: "the name is too long",
};

/** The system's code for an error, such as ENOENT, or "" if it has none. */
export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | null)?.code ?? "";
}

/** Why a file could not be read or written, in a few words. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause === undefined ? (CAUSES[codeOf(error)] ?? error.message) : causeOf(error.cause);
}
