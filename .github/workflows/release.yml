# Pushing the tag of package.json's version, such as v1.0.0, publishes a release that Foundry can install by URL.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Build and test
        run: npm test
      - name: Fill in the URLs
        run: npx tsx tools/release.ts "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$GITHUB_REF_NAME"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          # A version such as 1.1.0-beta.1 is kept out of "latest", and so is offered to nobody as an update.
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: >-
          gh release create "$GITHUB_REF_NAME" release/system.json release/four-kingdoms.zip
          --verify-tag --generate-notes --prerelease="$PRERELEASE"
