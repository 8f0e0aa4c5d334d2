packages:
  - packages/*
  - apps/*
  - bench
  - checks
  - testing

catalog:
  "@types/node": 20.19.43
  fast-check: 4.11.1
  typescript: 7.1.2
  vitest: 4.1.12

savePrefix: ""
updateNotifier: false

# These ship their binaries as packages, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - rs-module-lexer
  - sharp
  - workerd
