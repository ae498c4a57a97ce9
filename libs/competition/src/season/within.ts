export function within(number: number, least: number, most: number): boolean {
  return Number.isInteger(number) && least <= number && number <= most;
}
