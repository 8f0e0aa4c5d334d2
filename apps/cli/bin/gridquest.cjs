#!/usr/bin/env node
// An install links the command before anything is built, so the file that it links is not in dist.
require('../dist/gridquest.js');
