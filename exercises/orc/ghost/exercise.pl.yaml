title: Nowy rodzaj duszka
task: |
  Klasa `Ghost` (zjawa) dziedziczy po klasie `Sprite`, którą dostajesz gotową. Daj jej własną metodę `move(self, dx, dy)`. Zjawa, która wypłynie z okna po jednej stronie, wraca po drugiej.

  Zatem `x` zawija się na `WIDTH` (640), a `y` na `HEIGHT` (320). Od `x` = 636 ruch o 6 kończy się na 2. Od 0 ruch o -2 kończy się na 638.
explanation: Wystarczyło napisać to, czym zjawa się różni. Reszta przyszła z klasy `Sprite`.
hints:
  - Wzoruj się na klasie `Obstacle` z tej strony. Nie potrzebujesz `__init__`, bo `Sprite` już je ma.
  - Wskaźniki kolejki cyklicznej zawijały się dzięki `%`. To działa także dla liczb ujemnych.
  - W `move` ustaw `self.x` na `(self.x + dx) % WIDTH`. To samo zrób dla `y`, z `dy` i `HEIGHT`.
mistakes:
  no-parent: Twoja zjawa nie dziedziczy po `Sprite`. Zacznij od `class Ghost(Sprite):`.
  no-brackets: "`%` jest obliczane przed `+`, więc zawija się tylko sam krok. Najpierw dodaj, w nawiasie, a potem użyj `%`."
  across-only: Twoja zjawa przechodzi z boku na bok, ale nie z góry na dół. `y` zawija się na `HEIGHT`.
phrases:
  not a kind of Sprite: to nie jest rodzaj Sprite
  a ghost that jumps on its second move: zjawa, która przeskakuje przy drugim ruchu
original: dfe29b5d07f9d86f
