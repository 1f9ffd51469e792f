"""What the `csv` module is built on. The interpreter's own cannot read a field that spans lines."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

QUOTE_MINIMAL, QUOTE_ALL, QUOTE_NONNUMERIC, QUOTE_NONE, QUOTE_STRINGS, QUOTE_NOTNULL = range(6)
LINE_ENDS = "\r\n"


class Error(Exception):
    pass


class Dialect:
    delimiter, lineterminator = ",", "\r\n"
    quotechar: str | None = '"'
    escapechar: str | None = None
    doublequote, skipinitialspace, strict = True, False, False
    quoting = QUOTE_MINIMAL

    def __init__(self, dialect: object = None, **options: object) -> None:
        base = get_dialect(dialect) if isinstance(dialect, str) else dialect
        for name in "delimiter lineterminator quotechar escapechar doublequote skipinitialspace strict quoting".split():
            setattr(self, name, options.pop(name, getattr(base, name, getattr(self, name))))
        for name in options:
            raise TypeError(f"this function got an unexpected keyword argument {name!r}")
        for name in ("delimiter", "quotechar", "escapechar"):
            value = getattr(self, name)
            if not (isinstance(value, str) and len(value) == 1 or value is None and name != "delimiter"):
                raise TypeError(f'"{name}" must be a 1-character string')
        if self.quotechar is None:
            self.quoting = QUOTE_NONE
        if self.quoting not in range(6):
            raise TypeError('bad "quoting" value')


_dialects: dict[str, Dialect] = {}
_field_limit = [131072]


def register_dialect(name: str, dialect: object = None, **options: object) -> None:
    _dialects[name] = Dialect(dialect, **options)


def get_dialect(name: str) -> Dialect:
    if name not in _dialects:
        raise Error("unknown dialect")
    return _dialects[name]


def unregister_dialect(name: str) -> None:
    get_dialect(name)
    del _dialects[name]


def list_dialects() -> list[str]:
    return list(_dialects)


def field_size_limit(*new_limit: int) -> int:
    """It is remembered, but a field of any size is read."""
    old = _field_limit[0]
    _field_limit[:] = new_limit or [old]
    return old


class reader:
    def __init__(self, lines: Iterable[str], dialect: object = None, **options: object) -> None:
        self.dialect = Dialect(dialect, **options)
        self.line_num = 0
        self._lines = iter(lines)
        self._quote = None if self.dialect.quoting == QUOTE_NONE else self.dialect.quotechar

    def __iter__(self) -> Iterator[list[Any]]:
        return self

    def _next_line(self) -> str:
        line = next(self._lines)
        if not isinstance(line, str):
            raise Error(
                f"iterator should return strings, not {type(line).__name__} (the file should be opened in text mode)"
            )
        self.line_num += 1
        return line

    def __next__(self) -> list[Any]:
        line, dialect = self._next_line(), self.dialect
        text = line.rstrip(LINE_ENDS)
        if not text:
            return []
        is_simple = dialect.quoting in (QUOTE_MINIMAL, QUOTE_ALL) and not dialect.skipinitialspace
        if is_simple and not any(mark and mark in text for mark in (self._quote, dialect.escapechar, *LINE_ENDS)):
            return text.split(dialect.delimiter)
        self._line, self._at = line, 0
        row = [self._field()]
        while self._peek() == dialect.delimiter:
            self._at += 1
            row.append(self._field())
        if self._line[self._at :].strip(LINE_ENDS):
            raise Error("new-line character seen in unquoted field - do you need to open the file with newline=''?")
        return row

    def _peek(self) -> str:
        """The next character; nothing at the end of a line."""
        return self._line[self._at : self._at + 1]

    def _take(self) -> str:
        self._at += 1
        return self._line[self._at - 1 : self._at]

    def _go_on(self) -> bool:
        """Moves to the next line of a field. False if there is none."""
        try:
            self._line, self._at = self._next_line(), 0
        except StopIteration:
            if self.dialect.strict:
                raise Error("unexpected end of data") from None
            return False
        return True

    def _field(self) -> Any:
        dialect = self.dialect
        while dialect.skipinitialspace and self._peek() == " ":
            self._at += 1
        is_quoted = self._peek() == self._quote
        text = self._quoted() if is_quoted else ""
        while (character := self._peek()) not in ("", dialect.delimiter, *LINE_ENDS):
            if is_quoted and dialect.strict and dialect.doublequote:
                raise Error(f"'{dialect.delimiter}' expected after '{dialect.quotechar}'")
            self._at += 1
            if character == dialect.escapechar:
                character = self._take() or "\n"
                if character in LINE_ENDS and not self._peek():
                    self._go_on()
            text += character
        if not is_quoted and not text and dialect.quoting in (QUOTE_STRINGS, QUOTE_NOTNULL):
            return None
        return float(text) if not is_quoted and text and dialect.quoting in (QUOTE_NONNUMERIC, QUOTE_STRINGS) else text

    def _quoted(self) -> str:
        self._at += 1
        pieces = []
        while True:
            character = self._take()
            if not character and not self._go_on():
                break
            if character == self.dialect.escapechar:
                character = self._take() or "\n"
            elif character == self._quote:
                if not (self.dialect.doublequote and self._peek() == character):
                    break
                self._at += 1
            pieces.append(character)
        return "".join(pieces)


class writer:
    def __init__(self, file: Any, dialect: object = None, **options: object) -> None:
        if not hasattr(file, "write"):
            raise TypeError('argument 1 must have a "write" method')
        self.dialect = Dialect(dialect, **options)
        self._write = file.write

    def writerows(self, rows: Iterable[Iterable[object]]) -> None:
        for row in rows:
            self.writerow(row)

    def writerow(self, row: Iterable[object]) -> Any:
        try:
            values = iter(row)
        except TypeError:
            raise Error(f"iterable expected, not {type(row).__name__}") from None
        fields = [self._field(value) for value in values]
        if fields == [""]:
            if self.dialect.quoting in (QUOTE_NONE, QUOTE_STRINGS, QUOTE_NOTNULL):
                raise Error("single empty field record must be quoted")
            fields = [f"{self.dialect.quotechar}" * 2]
        return self._write(self.dialect.delimiter.join(fields) + self.dialect.lineterminator)

    def _field(self, value: object) -> str:
        dialect = self.dialect
        text = "" if value is None else str(value)
        is_quoted = (
            dialect.quoting == QUOTE_ALL
            or dialect.quoting == QUOTE_NONNUMERIC
            and not any(hasattr(value, method) for method in ("__float__", "__index__", "__complex__"))
            or dialect.quoting == QUOTE_STRINGS
            and isinstance(value, str)
            or dialect.quoting == QUOTE_NOTNULL
            and value is not None
        )
        # The escape character comes first, so that those added for the others are left alone.
        marks = (dialect.escapechar, dialect.quotechar, dialect.delimiter, *LINE_ENDS, *dialect.lineterminator)
        for mark in dict.fromkeys(mark for mark in marks if mark and mark in text):
            is_doubled = mark == dialect.quotechar and dialect.doublequote
            if dialect.quoting == QUOTE_NONE or mark in marks[:2] and not is_doubled:
                if dialect.escapechar is None:
                    raise Error("need to escape, but no escapechar set")
                text = text.replace(mark, dialect.escapechar + mark)
            else:
                is_quoted = True
                text = text.replace(mark, mark * 2) if is_doubled else text
        return f"{dialect.quotechar}{text}{dialect.quotechar}" if is_quoted else text
