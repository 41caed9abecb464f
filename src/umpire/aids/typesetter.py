"""A program that reads a job as JSON and writes its PDF. It imports nothing of umpire's, so it starts at once.

The sheets use a face that comes with typst. The computer's own fonts supply any letters that it lacks.
"""

import sys
from pathlib import Path

import typst

LAYOUTS = Path(__file__).with_name("layouts")

if __name__ == "__main__":
    made = typst.compile(LAYOUTS / "main.typ", root=LAYOUTS, sys_inputs={"job": sys.stdin.buffer.read().decode()})
    assert isinstance(made, bytes)
    sys.stdout.buffer.write(made)
