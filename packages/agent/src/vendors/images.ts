import type { LanguageModelV4FilePart, LanguageModelV4TextPart } from '@ai-sdk/provider';
import { type Egress, EgressRefused } from '../egress/egress.ts';
import { TransientFailure } from '../models/model.ts';
import { RunFailure } from '../run-failure.ts';

const MAX_DOWNLOADED_BYTES = 20 * 1024 * 1024;
const DOWNLOAD_TIMEOUT_MS = 30_000;

interface Download {
  mediaType: string;
  bytes: Uint8Array;
}

const UNAVAILABLE = { type: 'text', text: '[An image was here. It is no longer available.]' } as const;

/** An image from an earlier turn that cannot be had becomes a placeholder, or it would fail every later turn. */
export type ImageResolver = (
  url: string,
  fromHistory: boolean,
) => Promise<LanguageModelV4FilePart | LanguageModelV4TextPart>;

/** The images of one Run. Each URL is downloaded at most once, through the egress guard. */
export class Images {
  readonly #egress: Egress;
  readonly #downloaded = new Map<string, Download>();
  readonly #unavailable = new Set<string>();

  constructor(egress: Egress) {
    this.#egress = egress;
  }

  /** For the images of one request, taken one at a time. */
  resolver(vendorFetches: boolean, signal: AbortSignal): ImageResolver {
    let roomBytes = MAX_DOWNLOADED_BYTES;
    const resolve = async (text: string): Promise<LanguageModelV4FilePart> => {
      const [prefix, mediaType] = /^data:([^;]+);base64,/.exec(text) ?? [];
      if (prefix && mediaType)
        return { type: 'file', mediaType, data: { type: 'data', data: text.slice(prefix.length) } };
      const url = URL.parse(text);
      if (url === null) throw new RunFailure('model_rejected', "An image's URL is not valid.");
      if (vendorFetches) return { type: 'file', mediaType: 'image/*', data: { type: 'url', url } };

      const image = this.#downloaded.get(text) ?? (await this.#download(url, roomBytes, signal));
      this.#downloaded.set(text, image);
      if (image.bytes.length > roomBytes) throw tooLarge();
      roomBytes -= image.bytes.length;
      return { type: 'file', mediaType: image.mediaType, data: { type: 'data', data: image.bytes } };
    };
    return async (text, fromHistory) => {
      if (fromHistory && this.#unavailable.has(text)) return UNAVAILABLE;
      return resolve(text).catch((error: unknown) => {
        if (!fromHistory || !(error instanceof RunFailure)) throw error;
        this.#unavailable.add(text);
        return UNAVAILABLE;
      });
    };
  }

  /** Errors name the host alone, since the rest of a URL may be a credential. */
  async #download(url: URL, maxBytes: number, signal: AbortSignal): Promise<Download> {
    const subject = `The image at ${url.host}`;
    const done = new AbortController();
    const timer = setTimeout(() => done.abort(), DOWNLOAD_TIMEOUT_MS);
    try {
      const { ok, status, headers, body } = await this.#egress.fetch(url, {
        signal: AbortSignal.any([signal, done.signal]),
      });
      if (status === 429 || status >= 500)
        throw new TransientFailure('model_unavailable', `${subject} answered ${status}.`);
      if (!ok) throw new RunFailure('model_rejected', `${subject} answered ${status}.`);
      const [mediaType] = /^image\/[\w.+-]+/.exec(headers.get('content-type')?.toLowerCase() ?? '') ?? [];
      if (!mediaType || !body)
        throw new RunFailure('model_rejected', `${subject} is not served as an image.`);
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of body as AsyncIterable<Uint8Array>) {
        size += chunk.length;
        if (size > maxBytes) throw tooLarge();
        chunks.push(chunk);
      }
      return { mediaType, bytes: Buffer.concat(chunks) };
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof RunFailure) throw error;
      if (error instanceof EgressRefused) throw new RunFailure('egress_refused', error.message);
      throw new TransientFailure('model_unavailable', `${subject} could not be downloaded.`);
    } finally {
      clearTimeout(timer);
      done.abort();
    }
  }
}

function tooLarge(): RunFailure {
  return new RunFailure(
    'model_rejected',
    `The images to download pass the limit of ${MAX_DOWNLOADED_BYTES} bytes.`,
  );
}
