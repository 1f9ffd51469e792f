title: Eine neue Art Sprite
task: |
  `Ghost` (Geist) erbt von der Klasse `Sprite`, die schon für dich bereitsteht. Gib ihm ein eigenes `move(self, dx, dy)`. Ein Geist, der auf einer Seite aus dem Fenster schwebt, kommt auf der anderen wieder herein.

  `x` fängt also bei `WIDTH` (640) wieder von vorn an und `y` bei `HEIGHT` (320). Von `x` = 636 aus endet eine Bewegung um 6 bei 2. Von 0 aus endet eine Bewegung um -2 bei 638.
explanation: Du hast nur geschrieben, was bei einem Geist anders ist. Der Rest kam von `Sprite`.
hints:
  - Übernimm den Aufbau von `Obstacle` auf dieser Seite. Ein `__init__` brauchst du nicht, denn `Sprite` hat schon eins.
  - Die Zeiger eines Ringpuffers sind mit `%` an den Anfang zurückgesprungen. Das funktioniert auch mit negativen Zahlen.
  - Setze in `move` das Attribut `self.x` auf `(self.x + dx) % WIDTH`. Mach dasselbe für `y`, mit `dy` und `HEIGHT`.
mistakes:
  no-parent: Dein Geist erbt nicht von `Sprite`. Beginne mit `class Ghost(Sprite):`.
  no-brackets: "`%` wird vor `+` ausgerechnet und wirkt deshalb nur auf den Schritt. Addiere zuerst, in Klammern, und nimm dann `%`."
  across-only: Dein Geist wechselt zwischen linkem und rechtem Rand, aber nicht zwischen oberem und unterem. `y` fängt bei `HEIGHT` wieder von vorn an.
phrases:
  not a kind of Sprite: keine Art von Sprite
  a ghost that jumps on its second move: ein Geist, der bei seiner zweiten Bewegung springt
original: dfe29b5d07f9d86f
