#!/usr/bin/env node
require('../dist/arcade.js');
