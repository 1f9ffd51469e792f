title: Kopf an Kopf
task: Wenn die Heldin und der Ork mit den Köpfen zusammenstoßen, soll `bounce(hero, orc)` beide einen Schritt zurücksetzen, jeweils entgegen der eigenen Richtung. In der Funktion stecken **zwei** Fehler. Behebe beide.
explanation: |
  Die Hälfte für den Ork war anfangs eine Kopie der Hälfte für die Heldin, und zwei Wörter wurden nie geändert. Bei `step_back_orc` vom Geister-Ork ist dasselbe schiefgegangen. Drei von vier Richtungen haben trotzdem funktioniert, bei einer schnellen Probe kann man das also übersehen. Bei rund 30 Hindernissen zeigt es sich aber meist nach einer Minute Spielen.

  Auf Dauer hilft nur, gar keine Kopie zu haben. Das fertige Spiel hat eine einzige Methode `step_back`, in `Sprite`. Dort steht `self.direction`, also kann sie nicht das falsche Sprite fragen.
hints:
  - Prüfe die Funktion, wie sie ist, und geh dann den Fall durch, der fehlschlägt. Welches Sprite landet an der falschen Stelle?
  - Lies die zweite Hälfte laut vor. Wessen Name sollte dort in jeder Zeile stehen?
  - Ein Fehler steckt in einer Bedingung, der andere in einer Zeile, die ein Sprite bewegt.
mistakes:
  test-left: Ein Fehler ist behoben. Eine der Bedingungen für den Ork fragt noch, wohin die Heldin schaut.
  move-left: Ein Fehler ist behoben. Aber wenn der Ork nach links schaut, wird immer noch die Heldin bewegt.
phrases:
  The {name} should end at ({x}, {y}), still facing {way}.: "{name} soll am Ende bei ({x}, {y}) stehen und immer noch nach {way} schauen."
  hero: Die Heldin
  orc: Der Ork
  right: rechts
  down: unten
  left: links
  up: oben
original: 8c2f3e61fc01e452
