"""The ruleset in examples/ joins by its entry points alone, as anybody else's would."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples/skirmish"


def install(folder):
    """Writes what an installer would, which needs no network."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    (info := folder / "umpire_skirmish-0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: 0\n")
    groups = ([f"[{group}]", *map(" = ".join, entries.items())] for group, entries in project["entry-points"].items())
    (info / "entry_points.txt").write_text("\n".join(line for group in groups for line in group))
    return os.pathsep.join(filter(None, (str(folder), str(EXAMPLE), os.environ.get("PYTHONPATH"))))


def test_it_passes_its_own_tests_and_the_conformance_suite(tmp_path):
    """In a process of its own, since each reads the entry points once."""
    tests = "tests/conformance", str(EXAMPLE), "-k", "skirmish", "-v", "-p", "no:cacheprovider"
    command = [sys.executable, "-m", "pytest", *tests, "-c", "pyproject.toml", f"--basetemp={tmp_path / 'inner'}"]
    environment = os.environ | {"PYTHONPATH": install(tmp_path), "PYTEST_ADDOPTS": ""}
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
    assert re.search(r"test_conformance.*\[skirmish/meadow\] PASSED", run.stdout)
