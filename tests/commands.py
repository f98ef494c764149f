"""Running `workbench` as a user would."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from textwrap import dedent

import typer.testing
from typer.testing import CliRunner

from workbench.cli.app import app

ROOT = Path(__file__).parent.parent

# The runner would build every command again for each call, which takes longer than most of them do.
typer.testing._get_command = cache(typer.main.get_command)


def workbench(*arguments):
    """In this process, which is quick. An exception that the command lets out fails the test."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, env={"COLUMNS": "200"})


def workbench_json(*arguments):
    result = workbench(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def in_own_process(*arguments, python_options=(), **environment):
    command = [sys.executable, *python_options, "-m", "workbench", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def write(path, text):
    Path(path).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return str(path)
