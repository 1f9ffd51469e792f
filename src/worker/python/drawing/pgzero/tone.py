"""Plain notes."""

from pygame.mixer import Sound

# Semitones from the A of the same octave.
_NOTES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class InvalidNote(ValueError):
    """Text that names no note."""


def note_to_hertz(note: str) -> float:
    letter, accidental, octave = note[:1], note[1:-1], note[-1:]
    if letter not in _NOTES or accidental not in _ACCIDENTALS or not "0" <= octave <= "8":
        raise InvalidNote(f"{note!r} is not a note. Write a letter from A to G, perhaps # or b, and an octave: 'A#4'")
    return 440 * 2 ** (int(octave) - 4 + (_NOTES[letter] + _ACCIDENTALS[accidental]) / 12)


def create(pitch: str | float, duration: float) -> Sound:
    """Makes a sound of a note such as "A4", or of so many hertz."""
    sound = Sound.__new__(Sound)
    sound._source, sound._length = (note_to_hertz(pitch) if isinstance(pitch, str) else pitch, duration), duration
    return sound


def play(pitch: str | float, duration: float) -> None:
    """Plays a note such as "A4", or so many hertz, for so many seconds."""
    create(pitch, duration).play()
