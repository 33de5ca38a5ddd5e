import { defineWxtModule } from 'wxt/modules';

/** Builds the two things that a click waits for, the popup and the reader, so that they start quickly. */
export default defineWxtModule((wxt) => {
  // Built with the other pages, the popup would be cut into many shared chunks, and each file delays the price.
  wxt.hook('entrypoints:grouped', (_, groups) => {
    for (const group of groups.filter((each) => Array.isArray(each))) {
      const index = group.findIndex(({ type }) => type === 'popup');
      if (index >= 0) groups.push(group.splice(index, 1));
    }
  });

  wxt.hook('vite:build:extendConfig', ([entrypoint], { build }) => {
    const options = entrypoint?.name === 'reader' && build?.rollupOptions;
    // Most of the reader runs at once. This has Chromium compile it in one pass, while the popup opens its store.
    if (options) options.output = { ...options.output, postBanner: '//# allFunctionsCalledOnLoad' };
  });
});
