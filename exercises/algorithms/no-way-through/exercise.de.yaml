title: Kein Durchkommen
task: Angenommen, du änderst die Karte so, dass eine Mauer die Heldin völlig abschneidet. Lies `find_path` und die Methode `choose` des Orks. Was wird der Ork tun?
options:
  - id: Walk up to the wall, as near to her as it can.
    text: Bis zur Mauer laufen, so nah an die Heldin, wie er kann.
    reason: Das wäre eine gute Erweiterung. Aber `find_path` gibt einen ganzen Pfad zurück oder gar keinen.
  - id: Stand still.
    text: Stehen bleiben.
    reason: Die Warteschlange wird leer, also ist der Pfad `[]`. Ohne nächsten Schritt gibt `choose` die Kachel zurück, auf der der Ork steht.
  - id: Search for ever, so that the game freezes.
    text: Ewig suchen, sodass das Spiel einfriert.
    reason: Jede Kachel kommt nur einmal in die Warteschlange, also muss sie irgendwann leer sein.
  - id: Stop the game with an `IndexError`.
    text: Das Spiel mit einem `IndexError` abbrechen.
    reason: "`self.path[1]` würde bei einem leeren Pfad scheitern, aber `choose` prüft vorher die Länge."
original: e4fb0cb2bcc41a49
