# On the course, the maintainers' checks. On a participant's branch, a report of their progress.
name: Check

on: [push, pull_request]

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  branch:
    # A stage as it was derived is nobody's work.
    if: ${{ !contains(github.event.head_commit.message, 'Derived-From:') }}
    runs-on: ubuntu-latest
    outputs:
      participant: ${{ steps.state.outputs.found }}
    steps:
      - uses: actions/checkout@v5
      - id: state
        run: echo "found=${{ hashFiles('.kata.json') != '' }}" >> "$GITHUB_OUTPUT"

  check:
    needs: branch
    if: needs.branch.outputs.participant == 'false'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24]
        # The tests open the pages in the runner's own Chrome.
        include:
          - os: ubuntu-latest
            browser: /usr/bin/google-chrome
          - os: macos-latest
            browser: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
          - os: windows-latest
            browser: C:\Program Files\Google\Chrome\Application\chrome.exe
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          # The release test runs the tool of an earlier commit.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
          cache-dependency-path: |
            package-lock.json
            workshop/e2e/package-lock.json
      - name: Install tmux, in which the tests drive watch mode
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes tmux
      - run: npm ci --engine-strict
      - run: npm run check
        env:
          KATA_BROWSER: ${{ matrix.browser }}

  progress:
    needs: branch
    if: needs.branch.outputs.participant == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          # The route is read from the commit at which the work began.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Report progress, which never fails for an unfinished exercise
        shell: bash
        run: npm run --silent kata list | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
