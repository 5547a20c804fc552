import { InvalidArgumentError, Option } from 'commander';

export function whole(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function dataDirOption(description: string): Option {
  return new Option('--data-dir <dir>', description).env('AMBIT_DATA_DIR').default('.ambit');
}
