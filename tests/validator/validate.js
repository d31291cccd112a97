// Runs Khronos's glTF validator on a file. Prints its errors and warnings, and fails if there are any.
const { readFileSync } = require("node:fs");
const { validateBytes } = require("gltf-validator");

const WARNING = 1;

validateBytes(new Uint8Array(readFileSync(process.argv[2])), { maxIssues: 0 }).then(({ issues }) => {
  const problems = issues.messages.filter((message) => message.severity <= WARNING);
  for (const { code, pointer, message } of problems.slice(0, 20)) console.log(`${code} ${pointer}: ${message}`);
  process.exitCode = problems.length > 0 ? 1 : 0;
});
