export function giveBack(path: string, aside?: string): void;
