// Each file in programs/ runs as it is, with the Lab's defaults as constants.

const ASSIGNMENT = /(\w+)((?:: \w+)? = )[\d.]+/g; // as in `SPEED = 16` and `SPEED: float = 16`

/** @param {string} name so that `target_x` is `TARGET_X` and `TargetX` too */
const plain = (name) => name.toLowerCase().replaceAll("_", "");

/**
 * The program, with each constant that is named after a setting given that setting's value.
 * @param {string} program
 * @param {Game.LabSettings} settings
 */
export function withSettings(program, settings) {
  const values = new Map(Object.entries(settings).map(([name, value]) => [plain(name), value]));
  return program.replace(/^\s*(public )?const .*/gm, (line) =>
    line.replace(ASSIGNMENT, (whole, name, equals) =>
      values.has(plain(name)) ? name + equals + values.get(plain(name)) : whole,
    ),
  );
}
