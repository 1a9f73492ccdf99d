export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat("en").format(items);
}

export function messageOf(error: unknown): string {
  return capitalized(error instanceof Error ? error.message : String(error));
}
