// Stands in for the device only: the page still gets a MediaStream, and all that follows is its own.
(() => {
  if (!navigator.mediaDevices) return; // The blank tab, before the page.
  let context;
  let outlet;
  const device = (window.testMicrophone = {
    fault: null,
    async play(base64) {
      const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
      const source = new AudioBufferSourceNode(context, {
        buffer: await context.decodeAudioData(bytes.buffer),
      });
      source.connect(outlet);
      source.start();
    },
    stall() {
      return import("/audio/context.js").then(({ audio }) => audio().suspend());
    },
    unplug() {
      const [track] = outlet.stream.getTracks();
      track.stop();
      track.dispatchEvent(new Event("ended"));
    },
  });
  navigator.mediaDevices.getUserMedia = async () => {
    if (device.fault) throw new DOMException("no microphone", device.fault);
    context ??= new AudioContext();
    outlet = context.createMediaStreamDestination();
    const hum = new ConstantSourceNode(context, { offset: 0 });
    hum.connect(outlet);
    hum.start();
    return outlet.stream;
  };
})();
