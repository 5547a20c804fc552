import { generateSecretKey, publicKeyOf } from '@ambit/control/sealing';
import { secretKeysSetting } from '@ambit/host';

export function generateKey(): void {
  console.log(generateSecretKey());
}

export function showPublicKey(): void {
  console.log(publicKeyOf(secretKeysSetting(process.env)[0]));
}
