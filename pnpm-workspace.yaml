packages:
  - packages/*
  - services/*
  - tests
  - bench
  - examples

# `pnpm run` installs first, so `npm start` and `npm test` work in a fresh clone.
verifyDepsBeforeRun: install

# No dependency needs its build script.
strictDepBuilds: false
