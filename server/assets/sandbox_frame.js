// The one script of the frame in which drivers run. It is here because the server's policy names its hash.
// The frame has no origin and may load nothing, and its workers are like it. So the page hands it their files.

let prepared;

async function startWorker(port, { script, python, ...rest }) {
  const worker = new Worker(script);
  worker.onerror = ({ message }) => port.postMessage({ failed: message });
  worker.onmessage = ({ data: { snapshot, ...first } }) => {
    prepared.snapshot ??= snapshot; // of a Python that has seen no driver, from which later ones start sooner
    worker.onmessage = ({ data }) => port.postMessage(data);
    port.postMessage(first);
  };
  port.onmessage = ({ data: job }) => (job ? worker.postMessage(job) : worker.terminate());
  worker.postMessage({ python: await python, ...rest });
}

addEventListener("message", ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  if (port) startWorker(port, prepared).catch((error) => port.postMessage({ failed: String(error) }));
  else {
    const script = URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
    prepared = { ...data, script, python: WebAssembly.compile(data.python) };
  }
});
