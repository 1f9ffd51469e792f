title: Een nieuw soort sprite
task: |
  `Ghost` (spook) erft van `Sprite`, die al voor je klaarstaat. Geef de klasse een eigen `move(self, dx, dy)`. Een spook dat aan de ene kant het venster uit zweeft, komt aan de andere kant terug.

  `x` begint dus weer van voren af aan bij `WIDTH` (640), en `y` bij `HEIGHT` (320). Vanaf `x` = 636 eindigt een beweging van 6 op 2. Vanaf 0 eindigt een beweging van -2 op 638.
explanation: Je hebt alleen geschreven wat er anders is aan een spook. De rest kwam van `Sprite`.
hints:
  - Neem de vorm van `Obstacle` op deze pagina over. Je hebt geen `__init__` nodig, want `Sprite` heeft er al een.
  - De wijzers van een circulaire wachtrij gingen rond met `%`. Dat werkt ook bij negatieve getallen.
  - Geef `self.x` in `move` de waarde `(self.x + dx) % WIDTH`. Doe hetzelfde voor `y`, met `dy` en `HEIGHT`.
mistakes:
  no-parent: Je spook erft niet van `Sprite`. Begin met `class Ghost(Sprite):`.
  no-brackets: "`%` wordt vóór `+` uitgerekend, dus alleen de stap gaat rond. Tel eerst op, tussen haakjes, en gebruik dan `%`."
  across-only: Je spook gaat wel rond van links naar rechts, maar niet van boven naar beneden. `y` gaat rond bij `HEIGHT`.
phrases:
  not a kind of Sprite: geen soort Sprite
  a ghost that jumps on its second move: een spook dat bij zijn tweede beweging verspringt
original: dfe29b5d07f9d86f
