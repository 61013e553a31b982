"""Rebuilds the shipped model from the topics in `data/table.jsonl`. It needs nothing outside the clone.

python -m training.build_table
"""

from discourse_tui.engine import train
from discourse_tui.engine.classify.training_table import SHIPPED
from training.topics import DATA, labelled

if __name__ == "__main__":
    topics = [one.topic for one in labelled(DATA / "table.jsonl")]
    model = train(
        topics, SHIPPED, jobs=-1, progress=lambda stage, done, total: print(f"{stage}: {done} of {total}")
    )
    SHIPPED.write_bytes(model.content)
