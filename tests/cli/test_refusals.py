import pytest

READERS = [
    [],
    ["evaluate"],
    ["search"],
    ["verify"],
    ["resolve"],
    ["ablate"],
    ["sweep", "oracle"],
    ["experiments"],
    ["import"],
    ["report", "-o", "page.html"],
    ["train", "-o", "my.model"],
]


@pytest.mark.parametrize("command", READERS, ids=" ".join)
@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Monday morning.</S>", "Monday morning.</s_>", 4, ""),
        ('<DOC doc_id="d2">', '<DOC doc_id="d1">', 7, "duplicate"),
        ('doc_id="d2" s_id="1" evaluation', 'doc_id="d2" s_id="99" evaluation', 14, "99"),
    ],
    ids=["malformed", "duplicate id", "unknown sentence"],
)
def test_a_faulty_file_gives_one_line_with_its_name_and_line(cli, ferry, command, old, new, line, cause):
    ferry.write_text(ferry.read_text().replace(old, new))
    message = cli.refusal(*command, "ferry.xml")
    assert message.startswith(f"error: ferry.xml:{line}: ")
    assert cause in message


@pytest.mark.parametrize("command", READERS, ids=" ".join)
def test_a_missing_file_is_named(cli, command):
    assert cli.refusal(*command, "gone.xml") == "error: gone.xml: no such file or folder"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("evaluate tiny.xml --with nli --without nli", "both on and off"),
        ("evaluate tiny.xml --with title --without meta", "title needs meta"),
        ("evaluate tiny.xml --oracle 0.9 --without locality", "the oracle needs locality"),
        ("evaluate tiny.xml --preset bm25 --with coref", "no classifier"),
        ("evaluate tiny.xml --preset bm25 --preset best", "both bm25 and best"),
        ("evaluate tiny.xml --preset strong", "choose from all-yes"),
        ("evaluate tiny.xml --without corefs", "choose from wordnet"),
        ("evaluate tiny.xml --oracle 0.2", "between 0.5 and 1"),
        ("evaluate tiny.xml --threshold nan", "between 0 and 1"),
        ("evaluate tiny.xml --oracle high", "--help"),
        ("evaluate tiny.xml --n 4", "1, 2, 3 or 5"),
        ("evaluate tiny.xml --jobs 0", "--jobs"),
        ("evaluate tiny.xml --jsn", "--json"),
        ("evaluate tiny.xml --model tiny.xml", "not a model"),
        ("evaluate", "no PATH"),
        ("search tiny.xml --scores other.csv --preset best", "--scores"),
        ("search tiny.xml --hypotheses gone.txt", "gone.txt: no such file"),
        ("resolve tiny.xml --score --augmented", "--score"),
        ("resolve tiny.xml --score --with gold-refs", "gold-refs"),
        ("resolve tiny.xml --json", "--score"),
        ("sweep tiny.xml", "oracle"),
        ("experiments tiny.xml --only table9", "choose from micro"),
        ("report tiny.xml", "--output"),
        ("report tiny.xml -o page.html --only links --no-experiments", "keep one"),
        ("--tour tiny.xml", "no PATH"),
        ("tiny.xml --model tiny.xml", "not a model"),
        ("tiny.xml --scores gone.csv", "gone.csv: no such file"),
        ("evalute tiny.xml --json", "did you mean `evaluate`"),
        ("exp tiny.xml", "did you mean `experiments`"),
        ("help", "--help"),
        ("--preset baseline evaluate tiny.xml", "the command comes first"),
        ("tiny.xml", "discourse-tui search"),
    ],
)
def test_a_wrong_command_line_says_why(cli, tiny, words, cause):
    assert cause in cli.refusal(*words.split())


@pytest.mark.parametrize("command", [["evaluate"], ["ablate"], ["sweep", "retrieval"]], ids=" ".join)
def test_without_judgements_there_is_no_f1(cli, article, command):
    assert "news.txt: no judgements" in cli.refusal(*command, "news.txt", "--hypothesis", "A ferry sank.")


def test_search_needs_a_hypothesis(cli, article):
    assert "--hypothesis TEXT" in cli.refusal("search", article)


@pytest.mark.parametrize("command", ["search", "verify", "import", "resolve", "report", "train"])
def test_an_input_is_never_overwritten(cli, tiny, ferry, tmp_path, command):
    (claims := tmp_path / "claims.txt").write_text("A shelter was opened.\n")
    (link := tmp_path / "link.xml").symlink_to(tiny)
    for target in (tiny, link, claims):
        before = target.read_bytes()
        assert "is an input" in cli.refusal(command, tiny, "--hypotheses", claims, "-o", target)
        assert target.read_bytes() == before


def test_a_files_name_cannot_drive_the_terminal(cli):
    assert cli.refusal("search", "[bold]a\x1b[2J\nb.xml") == "error: [bold]a b.xml: no such file or folder"
