"""`overtrick dealer` beside Debian's `dealer`, on that program's examples and on a teaching script.

Each script generates the same number of deals in both, with its printing taken out. The times are each program's whole
process, start-up included: CPU seconds on one thread, and then Overtrick's seconds by the clock on every core.
"""

import argparse
import os
import re
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path

EXAMPLES = Path("/usr/share/doc/dealer/examples")
LESSON = Path(__file__).parent.parent / "examples" / "lesson.dlr"
PRINTING = r"\bprint(all|ew|pbn|oneline|compact|\s*\([a-z, ]*\))"


def seconds(command: list[str], script: str) -> tuple[float, float]:
    """Of CPU, and by the clock."""
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    subprocess.run(command, input=script, capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, time.monotonic() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="scripts; by default, the examples")
    parser.add_argument("--generate", type=int, default=10_000_000, help="deals for each script")
    options = parser.parse_args()
    program = shutil.which("dealer", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not program:
        raise SystemExit("dealer is not installed: apt-get install dealer")
    flags = ["-s", "1", "-g", str(options.generate), "-p", str(options.generate)]
    ours = [sys.executable, "-m", "overtrick", "dealer", *flags]
    print(f"Overtrick's start-up: {seconds([*ours[:4], '-p', '1'], '')[0]:.2f} s")
    print(f"{'seconds':20}{'dealer':>9}{'one thread':>12}{'ratio':>7}{'every core':>12}")
    for file in options.files or [LESSON, *sorted(EXAMPLES.glob("Descr.*"))]:
        script = re.sub(PRINTING, "average 0", file.read_text())
        if "printes" not in script:
            theirs, alone = seconds([program, *flags], script)[0], seconds([*ours, "--threads", "1"], script)[0]
            figures = f"{theirs:9.2f}{alone:12.2f}{theirs / alone:7.1f}{seconds(ours, script)[1]:12.2f}"
            print(f"{file.name.removeprefix('Descr.'):20}{figures}", flush=True)


if __name__ == "__main__":
    main()
