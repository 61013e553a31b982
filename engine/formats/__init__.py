"""Readers and writers. Importing this loads no model and no numerical library."""

from discourse_tui.engine.core.pair import ScoredPair
from discourse_tui.engine.formats.augment import augmented, replacements
from discourse_tui.engine.formats.checking import Findings, Statistics, check
from discourse_tui.engine.formats.language import language_warning
from discourse_tui.engine.formats.loading import load
from discourse_tui.engine.formats.output import check_writable, write_file
from discourse_tui.engine.formats.problems import Problem
from discourse_tui.engine.formats.scores import read_scores, tac_submission
from discourse_tui.engine.formats.statements import read_claims, read_hypotheses
from discourse_tui.engine.formats.tables import csv, jsonl
from discourse_tui.engine.formats.text import clean, plain_quotes
from discourse_tui.engine.formats.topic_writer import topic_xml

__all__ = [
    "Findings",
    "Problem",
    "ScoredPair",
    "Statistics",
    "augmented",
    "check",
    "check_writable",
    "clean",
    "csv",
    "jsonl",
    "language_warning",
    "load",
    "plain_quotes",
    "read_claims",
    "read_hypotheses",
    "read_scores",
    "replacements",
    "tac_submission",
    "topic_xml",
    "write_file",
]
