"""A system's decisions on pairs: written as a TAC submission, and read from one, JSON Lines or CSV."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from lxml import etree

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.pair import ScoredPair
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats import files, limits, tables, xml_hypotheses, xml_tree
from discourse_tui.engine.formats.problems import Problems
from discourse_tui.engine.formats.records import Record, json_lines
from discourse_tui.engine.formats.text import clean, quoted

_IDS = ("topic", "h_id", "doc_id", "s_id")
_REQUIRED = (*_IDS, "entails")
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")
_STRAY_STOP = re.compile(r"(?<!\d)[.。]|[.。](?!\d)")
_ABSENT = ("", "none", "null", "na", "n/a", "#n/a", "nan", "-")


def tac_submission(pairs: Iterable[ScoredPair], topics: Iterable[Topic] = ()) -> str:
    """Lists the pairs that entail, under every topic and hypothesis of `topics` and of `pairs`.

    A valid submission lists hypotheses that nothing entails too: give the topics, or all pairs.
    """
    listed: dict[str, dict[str, list[ScoredPair]]] = {
        topic.t_id: {hypothesis.h_id: [] for hypothesis in topic.hypotheses} for topic in topics
    }
    for pair in pairs:
        entailing = listed.setdefault(pair.topic, {}).setdefault(pair.h_id, [])
        if pair.entails:
            entailing.append(pair)
    root = etree.Element("entailment_corpus")
    for t_id, hypotheses in listed.items():
        topic = etree.SubElement(root, "TOPIC", t_id=t_id)
        for h_id, entailing in hypotheses.items():
            hypothesis = etree.SubElement(topic, "H", h_id=h_id)
            for pair in entailing:
                etree.SubElement(hypothesis, "text", doc_id=pair.doc_id, s_id=pair.s_id)
    return xml_tree.serialised(root)


def read_scores(path: files.PathLike, topics: Iterable[Topic] = ()) -> list[ScoredPair]:
    """The format is told by content. A submission lists only entailing pairs, which get the score 1.

    Given the `topics`, an id that was respelt on its way (`007` as `7`, `ferry` as `Ferry.`) is restored.
    """
    path, problems = Path(path), Problems()
    data = files.read_bytes(path, limits.SCORES_BYTES)
    opening, known = files.opening(data), _KnownIds(topics, path)
    if opening.startswith(b"<"):
        return list(map(known.restored, _submitted(xml_tree.parse(data, path, problems))))
    text = files.decode(data, path, problems)
    if not text.strip():
        raise InputError("the file is empty", path)
    if opening.startswith(b"["):
        raise InputError("a JSON array, not JSON Lines; write one object on each line, without the [ ]", path)
    pairs: dict[tuple[str, ...], ScoredPair] = {}
    for record in json_lines(text, path, problems) if opening.startswith(b"{") else _csv_records(text, path):
        try:
            pair = known.restored(_pair(record.fields))
        except ValueError as error:
            raise record.fault(str(error)) from None
        if pairs.setdefault(pair[:4], pair) != pair:
            raise record.fault("this pair is listed earlier with other values; keep one")
    return list(pairs.values())


def submitted_topics(path: Path, topics: Iterable[Topic]) -> list[str]:
    """A submission also names the topics in which nothing entails, which give no pairs."""
    data = files.read_bytes(path, limits.SCORES_BYTES)
    if not files.opening(data).startswith(b"<"):
        return []
    root, known = xml_tree.parse(data, path, Problems()).root, _KnownIds(topics, path)
    return [known.find(xml_tree.attributes(topic)["T_ID"]) for topic in root.iter("TOPIC")]


class _KnownIds:
    """The topics' ids, each under the ids that it belongs to, however it is spelt."""

    def __init__(self, topics: Iterable[Topic], path: Path) -> None:
        self._path = path
        self._ids: dict[tuple[str | float, ...], set[str]] = defaultdict(set)
        for topic in topics:
            self._add(topic.t_id)
            for hypothesis in topic.hypotheses:
                self._add(hypothesis.h_id, topic.t_id, "H")
            for doc_id, s_id in topic.columns:
                self._add(doc_id, topic.t_id, "DOC")
                self._add(s_id, topic.t_id, "DOC", doc_id)

    def restored(self, pair: ScoredPair) -> ScoredPair:
        if not self._ids:
            return pair
        topic = self.find(pair.topic)
        h_id, doc_id = self.find(pair.h_id, topic, "H"), self.find(pair.doc_id, topic, "DOC")
        return ScoredPair(topic, h_id, doc_id, self.find(pair.s_id, topic, "DOC", doc_id), *pair[4:])

    def find(self, name: str, *owner: str) -> str:
        names = self._ids.get((*owner, _essence(name)), set())
        if name in names or not names:
            return name
        if len(names) > 1:
            either = " or ".join(map(quoted, sorted(names)))
            raise InputError(
                f"the id {quoted(name)} could be {either}; spell it as the topic does", self._path
            )
        return next(iter(names))

    def _add(self, name: str, *owner: str) -> None:
        self._ids[*owner, _essence(name)].add(name)


@lru_cache(maxsize=4096)
def _essence(name: str) -> str | float:
    """What is left of an id after a spreadsheet, autocorrection or another keyboard."""
    plain = _STRAY_STOP.sub("", unicodedata.normalize("NFKC", name).casefold())
    return float(plain.replace(",", ".")) if _NUMBER.fullmatch(plain) else plain


def _csv_records(text: str, path: Path) -> Iterator[Record]:
    header = max(tables.headers(text), key=lambda one: len(set(_REQUIRED).intersection(one.names)))
    if lacking := [name for name in _REQUIRED if name not in header.names]:
        raise InputError(
            f"no column named {', '.join(lacking)}; give the CSV that `search --all` writes", path
        )
    return tables.csv_records(text, path, header)


def _submitted(file: xml_tree.XmlFile) -> Iterator[ScoredPair]:
    if file.root.tag != "ENTAILMENT_CORPUS" or file.root.find("PAIR") is not None:
        file.error("not a TAC submission, which has <TOPIC> inside <entailment_corpus>", file.root)
    for topic in file.root.iter("TOPIC"):
        t_id = xml_tree.attributes(topic).get("T_ID", "")
        if not t_id:
            file.error("<TOPIC> has no t_id", topic)
        for h_id, hypothesis in xml_hypotheses.by_id(file, topic).items():
            for key, label in xml_hypotheses.judgements(file, hypothesis, None).labels.items():
                pair = ScoredPair(t_id, h_id, *key, float(label == "YES"), label == "YES", None, "")
                yield pair._replace(contradiction=1.0, contradicts=True) if label == "CONTRADICTION" else pair


def _pair(record: Mapping[str, object]) -> ScoredPair:
    def field(name: str) -> str:
        value = record.get(name)
        if isinstance(value, list | dict):
            raise ValueError(f"{name} must be a single value")
        return "" if value is None else clean(str(value))

    topic, h_id, doc_id, s_id, decision = required = [field(name) for name in _REQUIRED]
    if not all(required):
        raise ValueError(f"no {_REQUIRED[required.index('')]}; each pair needs {', '.join(_REQUIRED)}")
    entails = _truth("entails", decision)
    gold, contradiction, contradicts = (
        None if value.lower() in _ABSENT else value
        for value in map(field, ("gold", "contradiction", "contradicts"))
    )
    return ScoredPair(
        topic,
        h_id,
        doc_id,
        s_id,
        _score("score", field("score")) if "score" in record else float(entails),
        entails,
        None if gold is None else _truth("gold", gold),
        field("sentence"),
        field("hypothesis"),
        None if contradiction is None else _score("contradiction", contradiction),
        contradicts is not None and _truth("contradicts", contradicts),
    )


def _truth(name: str, value: str) -> bool:
    if value.lower() not in files.TRUTH:
        raise ValueError(f"{name} is {quoted(value)}; write true or false")
    return files.TRUTH[value.lower()]


def _score(name: str, value: str) -> float:
    """No score reaches a thousand, so a comma can only be a decimal one."""
    try:
        score = float(value.removesuffix("%").replace(",", ".")) / (100 if value.endswith("%") else 1)
    except ValueError:
        score = -1
    if not 0 <= score <= 1:
        raise ValueError(f"{name} is {quoted(value)}; write a number from 0 to 1")
    return score
