// The whole script of a sandboxed frame: it starts one worker, and passes on its files and port.

window.addEventListener("message", ({ source, data: { script, files }, ports }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.addEventListener("error", ({ message }) => parent.postMessage(message, "*"));
  worker.postMessage(files, [...ports]);
});
