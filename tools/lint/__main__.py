"""Runs mypy once over the source and the templates, and reports at the templates' own lines."""

import re
import subprocess
import sys

from tools.lint import templates
from tools.lint.templates import PACKAGE
from tools.places import ROOT


def main() -> int:
    folder = ROOT / "build/lint" / PACKAGE
    written = templates.write(folder)
    command = [sys.executable, "-m", "mypy", "py", "tools", str(folder)]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)

    def origin(found: re.Match[str]) -> str:
        return written.origins[found[1]][int(found[2]) - 1]

    report = re.sub(rf"(?m)^\S*{PACKAGE}/(?!__)(\w+\.py):(\d+)", origin, checked.stdout)
    report = re.sub(r"Literal\[[^\]]{200,}\] \| Action", "the name of an action", report)
    report = re.sub(r'"(\w+?)_\d+"', r'"\1"', report)  # the compiler numbers names
    print(*written.faults, report + checked.stderr, sep="\n", end="")
    return 1 if written.faults else checked.returncode


if __name__ == "__main__":
    sys.exit(main())
