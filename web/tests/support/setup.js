import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { serve } from "./server.js";

function buildCommandLine() {
  const build = ["build", "--locked", "--bin", "primehand", "--message-format=json"];
  const messages = execFileSync("cargo", build, {
    cwd: resolve(import.meta.dirname, "../../.."),
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const artifacts = messages.trim().split("\n").map(JSON.parse);
  return artifacts.findLast(({ executable }) => executable).executable;
}

export default async function setup({ provide }) {
  provide("commandLine", process.env.PRIMEHAND || buildCommandLine());
  const { server, address } = await serve();
  provide("address", address);
  return () => server.close();
}
