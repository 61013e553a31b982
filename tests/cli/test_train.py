import shutil


def test_a_trained_model_gives_its_cross_validated_f1_and_serves_other_settings(cli, tiny, ferry, article):
    trained = cli.json("train", tiny, ferry, article, "-o", "my.model")
    assert [(topic["topic"], topic["left_out"]) for topic in trained["topics"]] == [
        ("tiny", ["tiny"]),
        ("ferry", ["ferry"]),
    ]
    assert "Left out for want of judgements: 1 topic." in trained["notes"]
    again = cli.json("evaluate", tiny, ferry, "--model", "my.model")
    assert again["micro"] == trained["micro"]
    assert "Training topics were left out of their own fits." in set(again["notes"]) & set(trained["notes"])
    words = (tiny, "--all", "--preset", "discourse", "--oracle", "0.9")
    assert cli.rows(*words, "--model", "my.model") != cli.rows(*words)


def test_too_little_to_learn_from_is_refused_and_nothing_is_written(cli, tiny, ferry, tmp_path):
    assert "at least 2 topics" in cli.refusal("train", tiny, "-o", "my.model")
    twin = shutil.copy(ferry, tmp_path / "twin.xml")
    twin.write_text(ferry.read_text().replace('t_id="ferry"', 't_id="twin"'))
    assert "shares text" in cli.refusal("train", ferry, twin, "-o", "my.model")
    for path in (ferry, twin):
        path.write_text(path.read_text().replace('"YES"', '"NO"'))
    assert "no pair is judged to entail" in cli.refusal("train", ferry, twin, "-o", "my.model")
    assert not (tmp_path / "my.model").exists()


def test_the_output_is_checked_before_any_other_refusal_or_work(cli, tiny):
    assert "its folder does not exist" in cli.refusal("train", tiny, "-o", "gone/my.model")
