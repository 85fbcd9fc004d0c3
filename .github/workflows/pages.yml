# Publishes the static edition. Once, in the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  # It runs the dependencies' code, so it gets no right to publish.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - id: site
        uses: actions/configure-pages@v5
      - name: Write the static edition
        run: python3 scripts/play.py site "$RUNNER_TEMP/site" --address "$ADDRESS/"
        env:
          ADDRESS: ${{ steps.site.outputs.base_url }} # a chat needs the whole address of a link's picture
          SPIELTISCH_NO_COMPILE: "1" # a browser cannot use the compiled engine
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
