export function cleanInstall(root: string, flags?: readonly string[]): void;
