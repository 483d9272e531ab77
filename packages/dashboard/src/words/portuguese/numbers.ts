export const number: (value: number) => string = new Intl.NumberFormat("pt-BR", { maximumFractionDigits: 1 }).format;
export const some = (count: number, one: string, many: string): string =>
  `${number(count)} ${count === 1 ? one : many}`;
