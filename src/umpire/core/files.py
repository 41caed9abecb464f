"""Reading users' files: within limits, in any encoding, and with a line number for every fault."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from umpire.core.errors import Misplaced, OnLine, UmpireError
from umpire.core.names import key, quote

MOST_YAML_BYTES = 250_000
MOST_NESTING = 30
MOST_VALUES = 30_000
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int) -> bytes:
    content = read_start(path, limit + 1)
    check_size(content, limit, str(path))
    return content


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except (OSError, ValueError) as error:
        raise UmpireError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None


def write_file(path: Path, content: bytes) -> None:
    """An earlier file at `path` is replaced only once the new one is whole."""
    draft = path.parent / f"{path.name}.part"
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise UmpireError(f"Cannot write {path}: {error.strerror}.") from None


def check_size(content: bytes, limit: int, source: str) -> None:
    if len(content) > limit:
        raise UmpireError(f"{source} is larger than the limit of {limit / 1e6:g} MB.")


def decode(content: bytes, source: str) -> str:
    """The text of a file saved as UTF-8, UTF-16 or an older code page."""
    encoding = next((name for mark, name in MARKS if content.startswith(mark)), "utf-8-sig")
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        text = _guess(content)
    if "\0" in text:
        text = _guess(content)
    if "\0" in text or not text.strip():
        raise UmpireError(f"{source} is {'not a text file' if content.strip() else 'empty'}.")
    return text


def _guess(content: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and rarely needed

    guesses = from_bytes(content)
    western = next((guess for guess in guesses if "cp1252" in guess.could_be_from_charset), None)
    return str(western or guesses.best() or "")


@dataclass(frozen=True)
class Document:
    """A YAML file as plain data. Every scalar stays text: the model that reads it knows its type."""

    source: str
    data: Any
    root: Node
    text: str

    @contextmanager
    def locating(self, *prefix: str | int) -> Iterator[None]:
        """Give any fault raised inside its file and line."""
        try:
            yield
        except Misplaced as fault:
            raise self.located(fault, *prefix, *fault.path) from None

    def located(self, fault: Misplaced, *path: str | int) -> UmpireError:
        """The fault, at the line of the deepest part of `path` that the file has."""
        return OnLine(self.source, self.line_of(*path), str(fault))

    def line_of(self, *path: str | int) -> int:
        return _lines(self.root, path)[-1] + 1

    def depth_of(self, *path: str | int) -> int:
        """How many parts of `path` the file has."""
        return len(_lines(self.root, path)) - 1


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_bytes(path, MOST_YAML_BYTES), str(path))


def parse_yaml(content: bytes, source: str) -> Document:
    check_size(content, MOST_YAML_BYTES, source)
    text = _unpasted(decode(content, source))
    if sum(map(text.count, (",", ":", "- ", "[", "{"))) > 2 * MOST_VALUES:  # parsing so many would take seconds
        raise UmpireError(f"{source} has more values than the limit of {MOST_VALUES:,}.")
    root = _compose(text, source)
    return Document(source, _Unpacker(source).unpack(root, 0), root, text)


def _unpasted(text: str) -> str:
    """Undo what copying from a forum or a web page adds: code fences, and no-break spaces. No line moves."""
    return re.sub(r"^```\w*\s*?$", "", text, flags=re.MULTILINE).replace("\N{NO-BREAK SPACE}", " ")


def _compose(text: str, source: str) -> Node:
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = MOST_NESTING
    try:
        root: Node | None = yaml.compose(text)
    except MaxDepthExceededError as error:
        raise _fault(source, error.problem_mark.line, f"This nests deeper than {MOST_NESTING} levels.") from None
    except MarkedYAMLError as error:
        raise _syntax_fault(error, text, source) from None
    except (YAMLError, ValueError, AssertionError) as error:
        line = text.count("\n", 0, getattr(error, "position", 0))
        raise _fault(source, line, f"This is not YAML: {str(error).splitlines()[0]}.") from None
    if root is None:
        raise UmpireError(f"{source} is empty.")
    return root


def _syntax_fault(error: MarkedYAMLError, text: str, source: str) -> UmpireError:
    line = (error.problem_mark or error.context_mark).line
    here = "".join(text.splitlines()[line : line + 1])
    if "\t" in here:
        fix = "Use spaces, not tabs."
    elif error.context_mark and "flow" in (error.context or ""):
        fix = f"Check the commas and brackets from line {error.context_mark.line + 1}."
    else:
        fix = "Check the indentation, and put quotes around text that holds a colon."
    return _fault(source, line, f"This is not YAML: {error.problem}. {fix}")


def _fault(source: str, line_index: int, message: str) -> UmpireError:
    return OnLine(source, line_index + 1, message)


class _Unpacker:
    """Counts as it goes, since a few aliases can stand for billions of values."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._values = 0

    def unpack(self, node: Node, depth: int) -> Any:
        self._values += 1
        if self._values > MOST_VALUES or depth > MOST_NESTING:
            limit = f"{MOST_VALUES:,} values and {MOST_NESTING} levels"
            raise _fault(
                self._source, node.start_mark.line, f"With any aliases expanded, this is past the limit of {limit}."
            )
        if isinstance(node, SequenceNode):
            return [self.unpack(item, depth + 1) for item in node.value]
        if isinstance(node, MappingNode):
            return self._mapping(node, depth)
        return None if str(node.tag).endswith(":null") else node.value

    def _mapping(self, node: MappingNode, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for name, value in node.value:
            if not isinstance(name.value, str):
                raise _fault(self._source, name.start_mark.line, "A key must be plain text.")
            if name.value in mapping:
                raise _fault(self._source, name.start_mark.line, f"{quote(name.value)} is given twice. Keep one.")
            mapping[name.value] = self.unpack(value, depth + 1)
        shared = mapping.pop("<<", [])
        for other in shared if isinstance(shared, list) else [shared]:
            if not isinstance(other, dict):
                raise _fault(self._source, node.start_mark.line, "'<<' can merge only 'key: value' lines.")
            mapping = other | mapping
        return mapping


def _lines(node: Node, path: tuple[str | int, ...]) -> list[int]:
    """The index of the file's first line, and of the line of each part of `path` that it has."""
    lines = [node.start_mark.line]
    for part in path:
        if isinstance(node, SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
            lines.append(node.start_mark.line)
        elif isinstance(node, MappingNode):
            for name, value in node.value:
                if key(name.value) == key(str(part)):
                    node = value
                    lines.append(name.start_mark.line)
                    break
    return lines
