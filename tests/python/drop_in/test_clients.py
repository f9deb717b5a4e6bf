"""The library as other programs meet it: its header, its names, its settings, and clients that are not changed."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from random import Random

import pytest

import overtrick as ot
from drop_in import calls
from drop_in.cases import arguments_of, in_any_order, listed_cards, samples
from examples import G

ROOT = Path(__file__).parents[3]
OUR_HEADER, THEIR_HEADER = ROOT / "cpp" / "dds" / "dll.h", Path("/usr/include/dds/dll.h")
FOLDER = Path(ot.dds_library()).parent
SWAPPED = {**os.environ, "LD_LIBRARY_PATH": str(FOLDER), "PYTHONPATH": str(FOLDER)}

# What DDS 3.1's libdds.so exports beyond 2.9's.
ADDED = re.findall(
    r"\w+",
    """InitializeStaticMemory SolveAllBoardsBin SolveAllBoardsN SolveAllBoardsBinN SolveAllBoardsSeq
    SolveAllBoardsBinSeq CalcDDtableN CalcDDtablePBNN CalcAllTablesN CalcAllTablesPBNN CalcAllTablesX CalcAllTablesPBNX
    dds_c_create_solvercontext dds_c_create_solvercontext_default dds_c_destroy_solvercontext dds_c_configure_tt
    dds_c_resize_tt dds_c_clear_tt dds_c_reset_for_solve dds_c_reset_best_moves_lite dds_c_log_append dds_c_log_clear
    dds_c_solve_board dds_c_solve_board_pbn dds_c_calc_dd_table dds_c_calc_dd_table_pbn dds_c_calc_par
    dds_c_calc_par_pbn dds_c_par_from_table dds_c_dealer_par dds_c_dealer_par_bin dds_c_sides_par dds_c_sides_par_bin
    dds_c_convert_to_dealer_text_format dds_c_convert_to_sides_text_format dds_c_get_dds_info dds_c_error_message""",
)


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, **options).stdout


def code_of(header):
    return re.sub(r"/\*.*?\*/|//[^\n]*", "", header.read_text(), flags=re.DOTALL)


def declarations(header):
    return {
        name: whole
        for whole, name in re.findall(r"(EXTERN_C DLLEXPORT \w+ (?:STDCALL )?(\w+)\(.*?\);)", code_of(header), re.S)
    }


@pytest.fixture
def their_header():
    if not THEIR_HEADER.exists():
        pytest.skip("DDS's header is not installed; on Debian it is libdds-dev")
    return THEIR_HEADER


def test_it_exports_the_interface_and_nothing_else(their_header):
    exported = {line.split()[-1] for line in run("nm", "-D", "--defined-only", ot.dds_library()).splitlines()}
    declared = {*declarations(OUR_HEADER), *declarations(OUR_HEADER.with_name("dds_c_api.h"))}
    assert exported == declared == {*declarations(their_header), *ADDED}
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


def try_the_manuals_example(start, folder):
    """Gives its commands, and what they print."""
    manual = (ROOT / "docs" / "install.md").read_text(encoding="utf-8")
    commands, printed = re.search(rf"```sh\n({start}.*?)```\s*```text\n(.*?)```", manual, re.DOTALL).groups()
    (folder / "examples").symlink_to(ROOT / "examples")
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    assert run("bash", "-ec", commands, cwd=folder, env=environment) == printed
    return commands, printed


def test_the_manuals_dds3_program(theirs, tmp_path):
    _, printed = try_the_manuals_example("folder=", tmp_path)
    ((_, [(*_, tricks)]),) = theirs(calls.solve_board, [((1, 0, [], G), -1, 1, 1)])
    assert printed == f"The defence takes {tricks} tricks\n"


def test_a_c_program_that_asks_as_ben_does(theirs, tmp_path):
    source, boards = Path(__file__).with_name("robot_client.c"), samples(Random(1), 8, 200)
    run("cc", "-Wall", "-Werror", "-pthread", source, "-I", ROOT / "cpp", "-L", FOLDER, "-ldds", cwd=tmp_path)
    lines = [f"{strain} {leader} {suit} {rank} {hands}\n" for strain, leader, [(suit, rank)], hands in boards]
    tricks = [cards[0][3] for _, cards in theirs(calls.solve_board, [(board, -1, 1, 1) for board in boards])]
    assert min(tricks) > 0
    assert run(tmp_path / "a.out", input="".join(lines), env=SWAPPED).splitlines() == [f"{n} {n}" for n in tricks]


def test_a_python_program_that_asks_as_ben_does_with_only_the_standard_library(theirs):
    client, boards = Path(__file__).with_name("robot_client.py"), samples(Random(2), 8, 200)
    asked = json.dumps([[*map(arguments_of, boards)], G])
    answers, par, is_ours = json.loads(run(sys.executable, "-S", client, input=asked, env=SWAPPED))
    expected = theirs(calls.solve_board, [(board, -1, 3, 1) for board in boards])
    assert [in_any_order(listed_cards(answer)) for answer in answers] == [in_any_order(cards) for _, cards in expected]
    assert (par, is_ours) == (theirs(calls.table_and_par, [(G, 2)])[0][1][1][0], True)


def test_dds3_without_its_library_says_what_it_needs(tmp_path):
    shutil.copytree(FOLDER / "dds3", tmp_path / "dds3")
    failed = subprocess.run([sys.executable, "-c", "import dds3"], cwd=tmp_path, capture_output=True, text=True)
    assert "ImportError: Overtrick's dds3 needs libdds.so.0" in failed.stderr


def test_the_manuals_c_program_runs_on_either_library(their_header, tmp_path):
    commands, printed = try_the_manuals_example("cc ", tmp_path)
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
