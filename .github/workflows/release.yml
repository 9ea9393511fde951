# To release, merge a new version in package.json with a fresh dist/, then run this on the default branch.
name: Release

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - name: Tag the version and move the major tag
        env:
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ "$GITHUB_REF" != "refs/heads/$DEFAULT_BRANCH" ]; then
            echo "::error::Release from $DEFAULT_BRANCH."
            exit 1
          fi
          tag="v$(jq --raw-output .version package.json)"
          if git rev-parse --quiet --verify "refs/tags/$tag"; then
            echo "::error::$tag exists. Raise the version in package.json."
            exit 1
          fi
          if [[ "$tag" == *-* ]]; then
            # Workflows that follow the major tag must not get a prerelease.
            git push origin "HEAD:refs/tags/$tag"
            gh release create "$tag" --verify-tag --generate-notes --prerelease
          else
            git push --atomic origin "HEAD:refs/tags/$tag" "+HEAD:refs/tags/${tag%%.*}"
            gh release create "$tag" --verify-tag --generate-notes
          fi
