// Runs Khronos's validator on a glTF file and its images. Exits with 1 for an error or a warning.
// usage: node validate_gltf.js FILE
/* eslint-env node */
'use strict';

const fs = require('fs/promises');
const path = require('path');
const validator = require('gltf-validator');

async function validate(file) {
  const externalResourceFunction = (uri) => fs.readFile(path.join(path.dirname(file), decodeURIComponent(uri)));
  const {issues} = await validator.validateBytes(await fs.readFile(file), {externalResourceFunction});
  console.log(issues.messages);
  process.exitCode = issues.numErrors + issues.numWarnings > 0 ? 1 : 0;
}

validate(process.argv[2]);
