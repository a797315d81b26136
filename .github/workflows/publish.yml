# Publishes what is derived from main: the stage branches, and the book on GitHub Pages.
name: Publish

on:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: publish

jobs:
  stages:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Fetch the published branches, so that one with someone's commits is left alone
        run: git fetch origin 'refs/heads/stage/*:refs/heads/stage/*'
      - run: npm run kata stages
      - id: push
        run: git push --atomic --force-with-lease --prune origin 'refs/heads/stage/*'
      - name: Say what to do if GitHub refused the push
        if: failure() && steps.push.outcome == 'failure'
        run: >-
          echo "::error title=The stages were not published::Does the push above mention the
          workflows permission? GitHub's own token cannot push a branch whose workflow files differ
          from the default branch's. Publish from your own clone, on main: run 'npm run kata stages',
          then git push --force-with-lease --prune origin 'refs/heads/stage/*'"

  book:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run kata -- book --out "$RUNNER_TEMP/book"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/book
      - id: deploy
        uses: actions/deploy-pages@v5
