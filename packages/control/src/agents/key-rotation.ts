import { rotateSealingKey, type Rotation } from '@ambit/store/key-rotation';
import { publicKeyOf, seal, sealedTo, SecretOpener } from './sealing.ts';

export type { Rotation };

/** Seals every Secret to the first of these private keys. */
export function rotateKey(ownerUrl: string, secretKeys: readonly string[]): Promise<Rotation> {
  const publicKeys = secretKeys.map(publicKeyOf);
  const newest = publicKeys[0]!;
  const opener = new SecretOpener(...secretKeys);
  return rotateSealingKey(ownerUrl, {
    publicKeys,
    async reseal({ sealed, ...place }) {
      if (sealedTo(sealed) === newest) return sealed;
      const value = await opener.open(place, sealed);
      return value === undefined ? undefined : seal(newest, place, value);
    },
  });
}
