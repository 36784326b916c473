name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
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
      # This zip is from the tests' build, which names nobody's relay or address.
      - uses: actions/upload-artifact@v5
        with:
          name: parlour-site
          path: parlour-site.zip
      - run: scripts/build
        env:
          PARLOUR_RELAY: ${{ vars.PARLOUR_RELAY }}
          PARLOUR_URL: ${{ vars.PARLOUR_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    # By hand, or on every push to main once the repository variable PUBLISH_PAGES is "true".
    if: inputs.publish || (github.event_name == 'push' && github.ref_type == 'branch' && vars.PUBLISH_PAGES == 'true')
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

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: parlour-site
      # The tag has a release already if it was made on GitHub's own page.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" parlour-site.zip --clobber
