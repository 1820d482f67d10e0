// Serves a folder on loopback, as any static host would: node serve.mjs FOLDER

import { context } from "esbuild";

const server = await context({});
const { port } = await server.serve({ servedir: process.argv[2], host: "127.0.0.1" });
console.error(`Serving http://127.0.0.1:${port}/ until Ctrl-C`);
