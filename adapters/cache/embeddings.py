"""Sentence embeddings from a small local model. They need the extra `meaning`."""

import io
import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from singularity.adapters.home.files import make_private_folder, write_atomically
from singularity.adapters.home.privacy import close_tree
from singularity.domain.base.errors import SingularityError
from singularity.domain.log.identity import digest

MODEL, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS, VOCABULARY = "onnx/model_quantized.onnx", "tokenizer.json"
MOST_TOKENS = 128

Vector = NDArray[np.float32]


class Embedder:
    """The embedding model. It is downloaded into `folder` once, and after that nothing reaches the network."""

    def __init__(self, folder: str, on_download: Callable[[], None]) -> None:
        try:
            weights, vocabulary = _files(folder, offline=True)
        except OSError:
            on_download()
            weights, vocabulary = _downloaded(folder)
        self._tokenizer = Tokenizer.from_file(vocabulary).compile()
        self._session = onnxruntime.InferenceSession(weights, providers=["CPUExecutionProvider"])

    def embed(self, text: str) -> Vector:
        """Return the text's unit vector. Texts are not batched: a quantised model's vectors depend on the batch."""
        ids = np.array([self._tokenizer.encode(text, padding=None).ids[:MOST_TOKENS]])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)


class Embeddings:
    """The vectors of one subject's texts: a projection, kept in a file, in which each text is embedded once."""

    def __init__(self, path: str, embedder: Embedder) -> None:
        self._path, self._embedder = path, embedder
        self._vectors: dict[str, Vector] = {}
        with suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile), np.load(path) as stored:
            self._vectors = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))

    def missing(self, texts: Sequence[str]) -> list[str]:
        return [text for text in dict.fromkeys(texts) if _key(text) not in self._vectors]

    def add(self, text: str) -> None:
        self._vectors[_key(text)] = self._embedder.embed(text)

    def save(self, texts: Sequence[str]) -> None:
        """Save the vectors of these texts only, so that nothing remains of a text that is gone."""
        kept = {key: self._vectors[key] for key in map(_key, texts) if key in self._vectors}
        file = io.BytesIO()
        np.savez(file, keys=np.array(list(kept)), vectors=np.array(list(kept.values())))
        write_atomically(self._path, file.getvalue(), durable=False)

    def cosines(self, query: str, texts: Sequence[str]) -> list[float]:
        asked = self._embedder.embed(query)
        return [float(self._vectors[_key(text)] @ asked) for text in texts]


def _key(text: str) -> str:
    return digest(REVISION, text)


def _files(folder: str, *, offline: bool) -> list[str]:
    return [
        hf_hub_download(MODEL, name, revision=REVISION, cache_dir=folder, token=False, local_files_only=offline)
        for name in (WEIGHTS, VOCABULARY)
    ]


def _downloaded(folder: str) -> list[str]:
    make_private_folder(folder)
    try:
        return _files(folder, offline=False)
    except OSError as error:
        raise SingularityError(
            f"Could not download {MODEL} from the Hugging Face hub ({type(error).__name__}). "
            "Try again with a connection, or search without --meaning."
        ) from error
    finally:
        close_tree(folder)
