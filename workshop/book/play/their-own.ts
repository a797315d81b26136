/** Whether a participant added this file to the course, as far as its name tells. */
export function isTheirOwn(path: string): boolean {
  return /\bmine\b|\.yours$/.test(path);
}
