name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the site to GitHub Pages
        type: boolean

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: actions/cache@v5
        with:
          path: |
            .tools
            target
            ~/.cargo/registry
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/setup.sh') }}
      - run: sudo apt-get update && sudo apt-get install -y mosquitto
      - run: .ci/run
      - run: scripts/build
        env:
          PARLOUR_RELAY: ${{ vars.PARLOUR_RELAY }}
          PARLOUR_URL: ${{ vars.PARLOUR_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    # By hand, or on every push to main once the repository variable PUBLISH_PAGES is "true".
    if: inputs.publish || (github.event_name == 'push' && vars.PUBLISH_PAGES == 'true')
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
