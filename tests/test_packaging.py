"""The wheel, built offline from a copy of the tree that has no links, as on Windows."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parent.parent
MAPPED = ("bootstrap", "db", "seeds", "ui")
DEMO = """
import sys
from importlib.metadata import distribution

[script] = distribution("seedbed").entry_points.select(group="console_scripts", name="seedbed")
try:
    script.load()()
finally:
    for name in filter(lambda name: name.startswith("seedbed"), sys.modules):
        print(sys.modules[name].__file__)
"""


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tree")
    for name in ("seedbed", *MAPPED):
        left_out = ("__pycache__", ".*", *(MAPPED if name == "seedbed" else ()))
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns(*left_out))
    for path in (ROOT / "pyproject.toml", ROOT / "README.md", *ROOT.glob("LICENSE*")):
        shutil.copy(path, folder)
    return folder


@pytest.fixture(scope="module")
def installed(tree, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-P", "-m", "build", "--wheel", "--no-isolation", tree]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    with ZipFile(next(tree.glob("dist/*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


def test_the_wheel_holds_the_whole_tree_under_one_name(tree, installed):
    expected = files_in(tree / "seedbed") | {f"{n}/{file}" for n in MAPPED for file in files_in(tree / n)}
    assert files_in(installed / "seedbed") == expected
    assert {path.name for path in installed.iterdir() if path.suffix != ".dist-info"} == {"seedbed"}


def test_the_demo_runs_from_the_wheel_beside_the_users_own_modules(installed, tmp_path, write):
    for name in MAPPED:
        write(f"{name}.py", "raise SystemExit('this is the user\\\\'s module')")
    done = subprocess.run(
        [sys.executable, "-c", DEMO, "demo"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(installed)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    assert "unseen-" in done.stdout and "seedbed review" in done.stdout
    modules = [Path(line) for line in done.stdout.splitlines() if line.endswith(".py")]
    assert modules and all(path.is_relative_to(installed) for path in modules)
