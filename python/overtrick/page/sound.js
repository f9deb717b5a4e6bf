// The table's sounds, synthesised on the spot.

let context = null;

function envelope(source, start, seconds, volume) {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0.0001, start);
  gain.gain.exponentialRampToValueAtTime(volume, start + seconds / 10);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  source.connect(gain).connect(context.destination);
}

function tone(frequency, delay, seconds, volume = 0.07) {
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: "triangle", frequency });
  envelope(oscillator, start, seconds, volume);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** Filtered noise, which is what card on cloth is. */
function rustle(frequency, delay, seconds, volume) {
  const start = context.currentTime + delay;
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  envelope(noise.connect(new BiquadFilterNode(context, { type: "bandpass", frequency })), start, seconds, volume);
  noise.start(start);
}

const tune = (...notes) => notes.forEach((frequency, index) => tone(frequency, index * 0.12, 0.4));

const SOUNDS = {
  deal: () => [0, 1, 2, 3, 4, 5].forEach((index) => rustle(2600, index * 0.06, 0.05, 0.18)),
  call: () => tone(520, 0, 0.08),
  card: () => rustle(1700, 0, 0.07, 0.4),
  collect: () => rustle(900, 0, 0.22, 0.14),
  won: () => tune(523, 659, 784),
  lost: () => tune(392, 330),
};

export function sound(name) {
  // Browsers allow no sound until the page has been touched.
  if (!navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  SOUNDS[name]();
}
