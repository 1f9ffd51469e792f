"""Makes the pop of the reference and of the Pygame Zero starter. Run it from the repository root."""

import math
import struct
import wave
from pathlib import Path

PLACES = (Path("reference/data/pop.wav"), Path("assets/starters/pgzero/sounds/pop.wav"))
RATE = 22050
LOUDEST = 0.6 * 32767
# In seconds.
LENGTH, ATTACK, DECAY = 0.14, 0.004, 0.045
# In hertz.
LOW, HIGH = 420, 1260


def pop(time: float) -> float:
    """A bubble: a note that rises as it dies away. It starts and ends at silence, so that it does not click."""
    turns = LOW * time + (HIGH - LOW) * time**2 / (2 * LENGTH)
    loudness = min(time / ATTACK, 1) * math.exp(-time / DECAY) * (1 - (time / LENGTH) ** 4)
    return loudness * math.sin(math.tau * turns)


samples = [round(LOUDEST * pop(number / RATE)) for number in range(round(LENGTH * RATE))]
for place in PLACES:
    place.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(place), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
