// Minecraft's sounds cannot be shipped, so each name picks a synthesised voice of the same kind.

/**
 * A tone glides from `hz` to `to`. Noise is filtered around that frequency instead.
 * @typedef {{ wave: OscillatorType | "noise", hz: number, to?: number, ms: number, at?: number, gain?: number }} Part
 */

/** @param {OscillatorType} wave @param {number[]} notes in Hz @param {number} stepMs @param {number} ms @returns {Part[]} */
const run = (wave, notes, stepMs, ms, gain = 0.6) =>
  notes.map((hz, index) => ({ wave, hz, ms, at: index * stepMs, gain }));

/** A struck note with one overtone. @param {number} hz @param {number} ms @param {number} overtone @returns {Part[]} */
const struck = (hz, ms, overtone) => [
  { wave: "sine", hz, ms, gain: 0.8 },
  { wave: "sine", hz: hz * overtone, ms: ms / 2, gain: 0.25 },
];

/** The first pattern that fits a name wins. @type {[RegExp, Part[]][]} */
const VOICES = [
  [
    /challenge|totem|horn|raid/,
    [
      ...run("triangle", [523, 659, 784, 1047, 784], 110, 260),
      ...run("triangle", [1047, 1319, 1568], 0, 900, 0.35).map((part) => ({ ...part, at: 560 })),
    ],
  ],
  [/levelup|level_up/, run("triangle", [523, 659, 784, 1047], 75, 380)],
  [
    /explo|thunder|blast|wither|dragon/,
    [
      { wave: "noise", hz: 900, to: 50, ms: 700, gain: 2 },
      { wave: "sine", hz: 120, to: 32, ms: 450 },
    ],
  ],
  [/twinkle|enchant|sparkle/, run("sine", [1568, 2093, 1760, 2637, 2349], 55, 200, 0.35)],
  [/launch|shoot|throw|elytra|riptide/, [{ wave: "noise", hz: 500, to: 3200, ms: 320 }]],
  [/experience|orb|arrow_hit_player|coin/, run("sine", [988, 1319], 65, 240)],
  [/amethyst|chime/, struck(1175, 650, 2.76)],
  [/bell/, struck(1480, 700, 2.4)],
  [/xylophone/, struck(1480, 170, 3)],
  [/basedrum|kick|big_fall|heartbeat/, [{ wave: "sine", hz: 150, to: 45, ms: 180, gain: 1.2 }]],
  [
    /bass|didgeridoo/,
    [
      { wave: "triangle", hz: 123, ms: 340, gain: 1.1 },
      { wave: "sine", hz: 247, ms: 200, gain: 0.4 },
    ],
  ],
  [
    /snare/,
    [
      { wave: "noise", hz: 2200, ms: 130 },
      { wave: "triangle", hz: 190, ms: 70 },
    ],
  ],
  [/_hat/, [{ wave: "noise", hz: 6500, ms: 40, gain: 0.7 }]],
  [/_bit/, [{ wave: "square", hz: 370, ms: 150, gain: 0.22 }]],
  [/flute/, [{ wave: "sine", hz: 740, ms: 380 }]],
  [/pling/, struck(740, 420, 2)],
  [
    /note_block|note_/,
    [
      { wave: "triangle", hz: 370, ms: 380 },
      { wave: "sine", hz: 740, ms: 200, gain: 0.3 },
    ],
  ],
  [/_yes|celebrate|activate$|power_select/, run("triangle", [440, 587, 740], 80, 200)],
  [
    /_no$|death|deactivate|fail|hurt|damage/,
    [
      { wave: "sawtooth", hz: 260, to: 190, ms: 150, gain: 0.2 },
      { wave: "sawtooth", hz: 190, to: 110, ms: 280, at: 140, gain: 0.2 },
    ],
  ],
  [
    /glass|item_break|shield_break/,
    [{ wave: "noise", hz: 5000, to: 2500, ms: 260 }, ...run("sine", [2960, 2349, 3520], 30, 120, 0.2)],
  ],
  [
    /anvil|chain|iron|metal|copper|lantern|gold|netherite/,
    [...struck(1245, 240, 2.32), { wave: "noise", hz: 4000, ms: 30, gain: 0.5 }],
  ],
  [/page|book|paper|card|brush|leather|bundle/, [{ wave: "noise", hz: 1800, to: 4500, ms: 90, gain: 0.9 }]],
  [/flap|sweep|_fly|bat_|parrot|phantom|breeze|wind/, [{ wave: "noise", hz: 600, to: 1700, ms: 130, gain: 1.2 }]],
  [
    /splash|water|swim|bucket/,
    [
      { wave: "noise", hz: 2400, to: 500, ms: 380 },
      { wave: "sine", hz: 300, to: 700, ms: 110, gain: 0.4 },
    ],
  ],
  [/fire|fizz|extinguish|primed|fuse|lava/, [{ wave: "noise", hz: 4500, to: 3000, ms: 420, gain: 0.6 }]],
  [/teleport|portal|beacon|ender|warp/, [{ wave: "sine", hz: 220, to: 1100, ms: 320, gain: 0.6 }]],
  [/eat|burp|drink/, [0, 80].map((at) => ({ wave: "noise", hz: 1100, to: 500, ms: 60, at, gain: 1.3 }))],
  [/pickup|pop|egg|slime|bubble|honey/, [{ wave: "sine", hz: 380, to: 900, ms: 80 }]],
  [/gallop|horse/, run("triangle", [230, 190, 260], 75, 50, 0.9)],
  [
    /chest|door|barrel|piston|shulker/,
    [
      { wave: "triangle", hz: 140, to: 240, ms: 170 },
      { wave: "noise", hz: 700, ms: 140, gain: 0.7 },
    ],
  ],
  [
    /place|step|hit|break|fall|land|attack|wood|stone|bamboo/,
    [
      { wave: "triangle", hz: 260, to: 130, ms: 80 },
      { wave: "noise", hz: 1300, ms: 45 },
    ],
  ],
];

/** Buttons, levers and whatever else has no voice of its own. @type {Part[]} */
const CLICK = [
  { wave: "triangle", hz: 1100, to: 700, ms: 35, gain: 0.6 },
  { wave: "noise", hz: 3000, ms: 18, gain: 0.4 },
];

/** @param {string} name in either spelling: BLOCK_NOTE_BLOCK_PLING or block.note_block.pling */
export function voiceOf(name) {
  const plain = name.toLowerCase().replaceAll(".", "_");
  return (!/click/.test(plain) && VOICES.find(([pattern]) => pattern.test(plain))?.[1]) || CLICK;
}
