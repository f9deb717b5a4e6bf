"""The library as other programs meet it: its header, its names, its settings, and clients that are not changed."""

import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import overtrick as ot
from drop_in import calls

ROOT = Path(__file__).parents[3]
OUR_HEADER, THEIR_HEADER = ROOT / "cpp" / "dds" / "dll.h", Path("/usr/include/dds/dll.h")
ADDED = "SolveAllBoardsBin"


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, **options).stdout


def code_of(header):
    return re.sub(r"/\*.*?\*/|//[^\n]*", "", header.read_text(), flags=re.DOTALL)


def declarations(header):
    return {
        name: whole
        for whole, name in re.findall(r"(EXTERN_C DLLEXPORT \w+ STDCALL (\w+)\(.*?\);)", code_of(header), re.S)
    }


@pytest.fixture
def their_header():
    if not THEIR_HEADER.exists():
        pytest.skip("DDS's header is not installed; on Debian it is libdds-dev")
    return THEIR_HEADER


def test_it_exports_the_interface_and_nothing_else(their_header):
    exported = {line.split()[-1] for line in run("nm", "-D", "--defined-only", ot.dds_library()).splitlines()}
    assert exported == set(declarations(OUR_HEADER)) == {*declarations(their_header), ADDED}
    assert "[libdds.so.0]" in run("readelf", "-d", ot.dds_library())


def test_the_headers_have_the_same_layouts_constants_and_functions(their_header, tmp_path):
    theirs = code_of(their_header)
    numbers = re.findall(r"#define ((?:RETURN|DDS|MAX)\w+) +-?\d", theirs)
    for name, body in re.findall(r"struct (\w+)\s*\{(.*?)\}", theirs, re.DOTALL):
        fields = re.findall(r"(\w+)(?:\[[^]]*\])*[,;]", body)
        numbers += [f"sizeof(struct {name})", *(f"offsetof(struct {name}, {field})" for field in fields)]
    lines = [f'printf("%ld\\n", (long){number});' for number in numbers]
    lines += [f"puts({text});" for text in re.findall(r"#define (TEXT_\w+)", theirs)]
    # A function that is declared twice must be of one type.
    program = [*declarations(their_header).values(), "int main(void) {", *lines, "}"]
    (tmp_path / "facts.c").write_text("\n".join(["#include <stddef.h>", "#include <stdio.h>", *program]))

    def facts(header):
        run("cc", "-std=c99", "-Wall", "-Werror", "-include", header, "facts.c", cwd=tmp_path)
        return run(tmp_path / "a.out").splitlines()

    assert len(numbers) > 100
    assert facts(OUR_HEADER) == facts(their_header)


def test_error_messages(compare):
    assert compare(calls.error_message, [(code,) for code in range(-310, 5)]) == {1}


def test_settings(ours, compare):
    compare(calls.threads_after, [(code, most) for code in range(-1, 10) for most in (-1, 0, 1, 2)])
    info = calls.info(ours)
    assert (list(info.version), info.version_text, info.cores) == ([2, 9, 0], b"2.9.0", os.cpu_count())


def test_it_works_with_too_little_memory_and_after_freeing_it(ours):
    for setting in (lambda: ours.SetResources(1, 1), ours.FreeMemory):
        setting()
        assert calls.solve_board(ours, (4, 0, [], "N:AQ... KJ... T9... 87..."), -1, 1, 1)[1][0][3] == 1
    assert b"solver: 16\n" in calls.info(ours).text


def test_the_manuals_c_program_runs_on_either_library(their_header, tmp_path):
    manual = (ROOT / "docs" / "moving.md").read_text(encoding="utf-8")
    commands, printed = re.search(r"```sh\n(cc .*?)```\s*```text\n(.*?)```", manual, re.DOTALL).groups()
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    assert run("bash", "-ec", commands, cwd=tmp_path, env=environment) == printed
    deal = re.search('"(N:.*)"', commands)[1]
    on_dds = subprocess.run([tmp_path / "table", deal], capture_output=True, text=True).stdout.splitlines()
    assert on_dds == ["DDS DLL", *printed.splitlines()[1:]]


def test_endplay_with_its_library_swapped(tmp_path):
    def answers():
        client = Path(__file__).with_name("endplay_client.py")
        return run(sys.executable, client, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(tmp_path)}).splitlines()

    before = answers()
    shutil.copytree(Path(find_spec("endplay").origin).parent, tmp_path / "endplay")
    shutil.copy(ot.dds_library(), tmp_path / "endplay" / "_dds" / "libdds.so")
    assert (before[0], len(before)) == ("DDS", 7)
    assert answers() == ["Overtrick", *before[1:]]
