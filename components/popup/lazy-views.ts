import { lazy } from '@/components/shared/lazy';

// Nothing here is needed to show a price, so each loads only once it is on screen.
export const AskForProduct = lazy(async () => (await import('./AskForProduct')).AskForProduct);
export const Details = lazy(async () => (await import('./Details')).Details);
export const EntitiesPanel = lazy(async () => (await import('./entities/EntitiesPanel')).EntitiesPanel);
export const ExportMenu = lazy(async () => (await import('@/components/shared/export/ExportMenu')).ExportMenu);
export const LastLook = lazy(async () => (await import('./LastLook')).LastLook);
export const ListsPanel = lazy(async () => (await import('@/components/shared/lists/ListsPanel')).ListsPanel);
export const ModelAssist = lazy(async () => (await import('./ModelAssist')).ModelAssist);
export const NamedPrices = lazy(async () => (await import('./NamedPrices')).NamedPrices);
export const OtherShops = lazy(async () => (await import('./OtherShops')).OtherShops);
export const UnlistedWatches = lazy(async () => (await import('./UnlistedWatches')).UnlistedWatches);
export const Watched = lazy(async () => (await import('./Watched')).Watched);
export const WatchedOptions = lazy(async () => (await import('./options/WatchedOptions')).WatchedOptions);
export const WhichOption = lazy(async () => (await import('./WhichOption')).WhichOption);
