import pytest

from overtrick.page import PAGE
from overtrick.page.inlining import inline_script, inline_style


def files(folder, **texts):
    for name, text in texts.items():
        (folder / name.replace("_", ".")).write_text(text + "\n")


def test_a_module_comes_once_and_before_those_that_import_it(tmp_path):
    files(
        tmp_path,
        a_js='import { b } from "./b.js";\nimport {\n  c as third,\n} from "./c.js";\nshow(b, third);',
        b_js='import { c } from "./c.js";\nexport function b() {}',
        c_js="export const c = 3;",
    )
    script = inline_script(tmp_path / "a.js")
    assert script.count("const c = 3;") == 1
    assert script.index("return { c }") < script.index("return { b }") < script.index("c: third,\n} = module0;")


@pytest.mark.parametrize(
    ("text", "error"), [('import { a } from "./a.js";', "imports itself"), ("export default 1;", "cannot be inlined")]
)
def test_what_cannot_be_inlined_is_refused(tmp_path, text, error):
    files(tmp_path, a_js='import { b } from "./b.js";', b_js=text)
    with pytest.raises(ValueError, match=error):
        inline_script(tmp_path / "a.js")


def test_the_games_modules_form_no_circle(tmp_path):
    # The game is never inlined, so it may export variables.
    for path in PAGE.rglob("*.js"):
        copy = tmp_path / path.relative_to(PAGE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(path.read_text(encoding="utf-8").replace("export let", "export const"), encoding="utf-8")
    assert "function createTable" in inline_script(tmp_path / "main.js")


def test_style_sheets_are_joined_in_order(tmp_path):
    files(tmp_path, a_css='@import "b.css";\na {}', b_css="b {}")
    assert inline_style(tmp_path / "a.css").split() == ["b", "{}", "a", "{}"]


def test_the_offline_board_can_be_inlined():
    assert "startPage" in inline_script(PAGE / "explore" / "offline.js")
