title: Ongedaan maken
task: |
  Elke knop voor ongedaan maken (*undo*) is een stapel. Schrijf een programma dat steeds één woord leest, tot het `done` leest.

  - Bij `undo` neem je het nieuwste woord terug dat er nog is, en dat print je. Is er geen meer, print dan `empty`.
  - Elk ander woord onthoud je, zonder iets te printen.

  Typ je `red`, `blue`, `undo`, `undo`, `undo`, `done`, dan print het programma `blue`, `red` en `empty`, elk op een eigen regel.
hints:
  - Bewaar de woorden in een lijst. Push met `append`, en neem terug met `pop`.
  - "Naast `done` zijn er drie gevallen: een gewoon woord, `undo` als er nog woorden zijn, en `undo` als er geen meer zijn."
  - Test binnen `if word == "undo":` op `len(words) == 0` voordat je popt. Zet de `append` in een `else`.
mistakes:
  underflow: Dat is underflow. Je hebt van een lege lijst gepopt. Controleer eerst de lengte, en print `empty`.
  oldest-first: Je nam het oudste woord terug, zoals een wachtrij zou doen. `pop()` met niets tussen de haakjes pakt het nieuwste.
  only-looks: "`words[-1]` bekijkt het bovenste woord, maar laat het liggen. `pop()` haalt het er ook af."
  pushes-undo: Het woord `undo` komt ook op je stapel. Push alleen in een `else`.
original: 8f6d6161a71ab36a
