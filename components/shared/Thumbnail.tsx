import { createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Icon } from './Icon';

/** False in a private window: the extension's pages load pictures with the ordinary profile's cache and cookies. */
export const ShowsPictures = createContext(true);

/** A product's picture, or a quiet stand-in where it has none or it fails to load. */
export function Thumbnail({ src, size = 40 }: { src: string | null | undefined; size?: number }): JSX.Element {
  const [failed, setFailed] = useState<string>();
  const [loaded, setLoaded] = useState<string>();
  const showsPictures = useContext(ShowsPictures);
  if (!showsPictures || !src || src === failed) {
    return (
      <span class="thumbnail thumbnail-missing" style={{ width: `${size}px`, height: `${size}px` }}>
        <Icon name="tag" size={Math.round(size * 0.42)} />
      </span>
    );
  }
  return (
    <img
      class="thumbnail"
      src={src}
      alt=""
      width={size}
      height={size}
      loading="lazy"
      decoding="async"
      referrerpolicy="no-referrer"
      // The browser draws its broken-picture icon before it reports the failure.
      style={{ opacity: src === loaded ? 1 : 0 }}
      onLoad={() => setLoaded(src)}
      onError={() => setFailed(src)}
    />
  );
}
