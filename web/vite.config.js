export default {
  base: "./",
  build: {
    outDir: "../src/spieltisch/web",
    emptyOutDir: true,
    target: ["safari15", "ios15", "chrome94", "firefox93"],
    assetsInlineLimit: 0, // the Content-Security-Policy allows no data: address
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
  },
  // A browser looks for a new service worker at the old one's address.
  worker: { rolldownOptions: { output: { entryFileNames: "[name].js" } } },
  experimental: {
    // The server has index.html at its root and all else under web/, behind whatever path a proxy adds.
    renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `web/${file}` : { relative: true }),
  },
};
