# Builds the site and publishes it on GitHub Pages. A fork needs no edits here.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - name: Find the site's address
        id: pages
        uses: actions/configure-pages@v6

      # Set to publish a branch, Pages would put the README in the site's place on every push.
      - name: Check that Pages publishes from this workflow
        env:
          GH_TOKEN: ${{ github.token }}
        run: test "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type)" != legacy

      - name: Say how to set Pages up
        if: failure()
        env:
          SETTINGS: ${{ github.server_url }}/${{ github.repository }}/settings/pages
        run: |
          echo "::error title=GitHub Pages::Settings > Pages > Source: GitHub Actions ($SETTINGS)"
          cat >> "$GITHUB_STEP_SUMMARY" <<EOF
          ## Falta configurar GitHub Pages

          1. Abre [Settings → Pages]($SETTINGS).
          2. En **Build and deployment**, cambia **Source** a **GitHub Actions**.
          3. Vuelve aquí y pulsa **Re-run jobs**.

          Con una cuenta gratuita, el repositorio tiene que ser público.

          ## GitHub Pages is not set up yet

          1. Open [Settings → Pages]($SETTINGS).
          2. Under **Build and deployment**, set **Source** to **GitHub Actions**.
          3. Come back here and press **Re-run jobs**.

          On a free account, the repository has to be public.
          EOF

      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      # 3.14 is Pyodide's own version, so pyodide-build can compile the bytecode.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          cache: pip
          cache-dependency-path: pyproject.toml

      - name: Keep Pyodide and its bytecode between runs
        uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/tirada
          key: runtime-${{ hashFiles('sitegen/vendor/pins.toml', 'sitegen/runtime/*', 'rules_core/**') }}
          restore-keys: runtime-

      - name: Build
        env:
          TIRADA_CACHE: ${{ runner.temp }}/tirada
          TIRADA_SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: python3 build.py

      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - name: Publish
        id: deployment
        uses: actions/deploy-pages@v5

      - name: Give the address
        env:
          ADDRESS: ${{ steps.deployment.outputs.page_url }}
        run: |
          cat >> "$GITHUB_STEP_SUMMARY" <<EOF
          ## Sitio publicado · Site published

          <$ADDRESS>
          EOF
