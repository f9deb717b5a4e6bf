import json
import re
from urllib.parse import unquote

from overtrick.page import PAGE
from overtrick.page.inlining import inline_scripts, inline_style


def test_the_import_map_holds_every_module_that_is_imported():
    html = inline_scripts(PAGE / "explore" / "offline.js").html
    imports = json.loads(re.search('"importmap">([^<]*)</script>', html)[1])["imports"]
    sources = {name: unquote(address.partition(",")[2]) for name, address in imports.items()}
    wanted = {name for source in sources.values() for name in re.findall(r'\b(?:from|import)[ (]"(.*?\.js)"', source)}
    assert wanted == set(imports) - {"page/explore/offline.js"}
    assert sources["page/dom.js"] == (PAGE / "dom.js").read_text(encoding="utf-8")


def test_style_sheets_are_joined_in_order(tmp_path):
    (tmp_path / "a.css").write_text('@import "b.css";\na {}')
    (tmp_path / "b.css").write_text("b {}")
    assert inline_style(tmp_path / "a.css").split() == ["b", "{}", "a", "{}"]
