import json
import shutil
import socket
import ssl
import subprocess

import pytest

from discourse_tui.models import encoder, folders, parser, resources

FETCH = """
from discourse_tui.models import resources
from discourse_tui.models.errors import Unavailable
try:
    resources.fetch({!r}, lambda stage, done, total: stage.startswith("waiting") and print(stage))
    print("fetched")
except Unavailable as error:
    print(error)
"""
EMBEDDINGS = FETCH.format("embeddings")
UNAVAILABLE = "the embeddings model is not available: "
USE = """
from discourse_tui.models import encoder
from discourse_tui.models.syntax import Parse
print(encoder.encode([Parse("The ferry ran aground.", ())])[0].sentence[:4])
"""


def leftovers(machine):
    return [path.name for path in machine.models.iterdir() if path.suffix != ".lock"]


def test_a_model_is_downloaded_once_at_its_pinned_revision(machine, mirror):
    assert machine.run(USE) == machine.run(USE)
    base = f"/{encoder._REPOSITORY}/resolve/{encoder._REVISION}/"
    assert [path for path, _ in mirror.requests] == [base + file.path for file in encoder._FILES]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("refuses", "503"),
        ("hangs up", "the download failed"),
        ("stalls", "timed out"),
        ("alters", "damaged or altered"),
        ("pads", "damaged or altered"),
    ],
)
def test_a_failed_download_is_one_line_with_no_retry_and_no_remains(machine, mirror, fault, cause):
    mirror.fault = fault
    message = machine.run(EMBEDDINGS, HF_HUB_DOWNLOAD_TIMEOUT="1" if fault == "stalls" else "60")
    assert message.startswith(UNAVAILABLE) and cause in message and "discourse-tui setup" in message
    assert "\n" not in message
    assert (len(mirror.requests), leftovers(machine)) == (1, [])


@pytest.mark.parametrize("name", ["parser", "embeddings", "nli"])
def test_a_server_that_is_down_makes_the_resource_unavailable(machine, name):
    if name == "parser" and parser._installed():
        pytest.skip("an installed parser is never downloaded")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        message = machine.run(FETCH.format(name), HF_ENDPOINT=url, CONDA_CHANNEL_ALIAS=url)
    assert message.startswith(f"the {name} model is not available") and "refused" in message
    assert leftovers(machine) == []


def test_a_kill_halfway_does_not_break_the_next_start(machine, mirror):
    mirror.fault = "stalls"
    process = machine.start(EMBEDDINGS)
    assert mirror.stalled.wait(60)
    process.kill()
    process.wait()
    assert leftovers(machine) == [f"{encoder._MODEL}.draft"]
    mirror.fault = None
    assert machine.run(EMBEDDINGS) == "fetched"
    assert leftovers(machine) == [encoder._MODEL]


def test_a_second_process_waits_for_the_first_ones_download(machine, mirror):
    mirror.fault = "stalls"
    first = machine.start(EMBEDDINGS, HF_HUB_DOWNLOAD_TIMEOUT="60")
    assert mirror.stalled.wait(60)
    second = machine.start(EMBEDDINGS)
    assert second.stdout.readline().startswith("waiting for another run")
    mirror.resume.set()
    assert machine.finish(first) == "fetched" and machine.finish(second).endswith("fetched")
    assert len(mirror.requests) == len(encoder._FILES)


def test_cancelling_stops_a_download_and_removes_it(machine, mirror):
    code = """
    from discourse_tui.models import resources
    def progress(stage, done, total):
        if done:
            raise KeyboardInterrupt(done / total)
    try:
        resources.fetch("embeddings", progress)
    except KeyboardInterrupt as stop:
        print(stop)
    """
    assert float(machine.run(code)) < 0.02
    assert (len(mirror.requests), leftovers(machine)) == (1, [])


def test_a_full_disk_is_named(machine):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))"
    message = machine.run(limit + EMBEDDINGS)
    assert f"cannot be saved in {machine.models}" in message and "free some space" in message
    assert leftovers(machine) == []


def test_a_damaged_model_heals_or_says_what_to_do(machine, mirror):
    vector = machine.run(USE)
    with (machine.models / encoder._MODEL / "model_quantized.onnx").open("r+b") as model:
        model.seek(15_000_000)
        model.write(bytes(4096))
    machine.run("from discourse_tui.models import resources; resources.preload(*resources.RESOURCES[1:])")
    assert len(mirror.requests) == len(encoder._FILES)
    assert "run `discourse-tui setup` when online" in machine.run(EMBEDDINGS, HF_HUB_OFFLINE="1")
    assert machine.run(USE) == vector


def test_offline_mode_asks_no_server(machine, mirror):
    message = machine.run(EMBEDDINGS, HF_HUB_OFFLINE="1")
    assert message.startswith(UNAVAILABLE) and "HF_HUB_OFFLINE" in message
    assert mirror.requests == []


def test_offline_mode_finds_files_in_the_hubs_own_cache(machine, mirror, tmp_path):
    repository = "models--" + encoder._REPOSITORY.replace("/", "--")
    for file in encoder._FILES:
        path = tmp_path / "hub" / "hub" / repository / "snapshots" / encoder._REVISION / file.path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(mirror.files[path.name])
    assert machine.run(EMBEDDINGS, HF_HUB_OFFLINE="1") == "fetched"


def test_a_proxy_is_used(machine, mirror):
    assert machine.run(EMBEDDINGS, HTTP_PROXY=mirror.url) == "fetched"
    # Only a proxy is asked for the whole address.
    assert {path.startswith(mirror.url) for path, _ in mirror.requests} == {True}


def test_the_hubs_token_goes_to_the_hub_alone(machine, mirror):
    if parser._installed():
        pytest.skip("an installed parser is never downloaded")
    machine.run(FETCH.format("parser") + EMBEDDINGS, HF_TOKEN="made-up")
    sent = {path.split("/")[1]: headers["Authorization"] for path, headers in mirror.requests}
    assert sent == {"conda-forge": None, "Xenova": "Bearer made-up"}


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_a_private_certificate_is_trusted_only_when_named(machine, mirror, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=mirror -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    mirror.socket = context.wrap_socket(mirror.socket, server_side=True)
    url = mirror.url.replace("http", "https")
    assert "certificate" in machine.run(EMBEDDINGS, HF_ENDPOINT=url)
    assert machine.run(EMBEDDINGS, HF_ENDPOINT=url, SSL_CERT_FILE=str(certificate)) == "fetched"


def test_after_setup_nothing_connects_and_preloading_loads_everything(machine, mirror):
    for name in resources.RESOURCES:
        resources.fetch(name)
    code = """
    import json, sys
    seen, network = [], ("socket.connect", "socket.getaddrinfo")
    sys.addaudithook(lambda event, _: event in network and seen.append(event))
    from discourse_tui.models import encoder, frequencies, parser, resources, wordnet
    from discourse_tui.models.nli.shipped import QUICK
    heavy = {"spacy", "onnxruntime", "tokenizers", "onnx", "huggingface_hub", "wordfreq", "sklearn", "nltk"}
    assert all(map(resources.is_ready, resources.RESOURCES))
    before = heavy & set(sys.modules)
    thread = resources.preload_in_background("embeddings", "nli")
    parses = parser.parse(["The ferry ran aground."])
    thread.join()
    after = heavy & set(sys.modules)
    encoder.encode(parses), QUICK.read([("It sank.", "It floats.")])
    print(json.dumps([seen, sorted(before), sorted(after)]))
    """
    output = machine.run(code, XDG_DATA_HOME=str(folders.root().parent.parent), HTTPS_PROXY=mirror.url)
    assert json.loads(output) == [[], [], ["onnxruntime", "spacy", "tokenizers"]]
    assert mirror.requests == []


def test_exiting_during_a_preload_is_clean(machine):
    machine.run(EMBEDDINGS)
    code = """
    import atexit, sys
    from discourse_tui.models import resources
    thread = resources.preload_in_background("embeddings")
    atexit.register(lambda: print(thread.is_alive(), "onnxruntime" in sys.modules))
    """
    assert machine.run(code) == "False True"
