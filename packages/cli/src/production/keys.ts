import { generateSecretKey, publicKeyOf } from '@ambit/control/sealing';
import { secretKeySetting } from '@ambit/host';

export function generateKey(): void {
  console.log(generateSecretKey());
}

export function showPublicKey(): void {
  console.log(publicKeyOf(secretKeySetting(process.env)));
}
