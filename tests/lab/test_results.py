"""How results are shown: printed, in a notebook, and in a report."""

import html
import json
import re
from pathlib import Path
from urllib.parse import unquote

import skerry
from skerry import lab

CARDS = 2


def gift(position):
    position["seats"][0]["cards"] = {"sand": CARDS}
    return position


def test_results_show_their_table():
    odd = type("<b>", (), {"__init__": lambda self, seed: None, "choose": lambda self, game: "end"})
    results = lab.simulate("islet", games=2, bots=[odd, odd], workers=1)
    assert re.search(r"\n  <b> \(1\) +100.0% +34.2 to 100.0\n", str(results))
    page = results._repr_html_()
    assert re.search(r">&lt;b&gt; \(1\)</th><td[^>]*>100.0%</td><td[^>]*>34.2 to 100.0</td>", page)


def test_a_report_from_python_holds_what_runs_it_again(tmp_path):
    results = lab.compare("islet", vary={"setup": [None, gift]}, games=2, bots="random", workers=1)
    results.write_report(tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text()
    call, source = map(html.unescape, re.findall("<pre><code>(.*?)</code>", page, re.DOTALL))
    names = {"skerry": skerry}
    exec(source, names)
    assert eval(call, names).figures == results.figures
    assert page.count('aria-label="Wins by seat') == 1
    assert page.count("Fair share: ") == 2


def test_a_report_holds_its_position_and_keeps_rows_that_are_zero(skerry_cli):
    position = skerry.new_game("survive", seed=1).position()
    Path("a.json").write_text(json.dumps(position))
    skerry_cli("simulate survive --games 2 --bots random --start a.json --report a.html")
    page = Path("a.html").read_text()
    (download,) = re.findall('download="a.json" href="data:[^,]*,([^"]*)"', page)
    assert json.loads(unquote(download)) == position
    assert "<td>The last turn</td><td>0.00</td>" in page
