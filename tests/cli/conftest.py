import sys

import pytest

from umpire.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    def run(command, *more):
        monkeypatch.setattr(sys, "argv", ["umpire", *command.split(), *map(str, more)])
        with pytest.raises(SystemExit) as stop:
            main()
        return (stop.value.code, *capsys.readouterr())

    return run
