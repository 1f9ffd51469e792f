title: Vertreibe die Geister
task: Gefunden? Behebe den Fehler auch hier. Die Funktion darf in den Listen, die sie bekommt, nichts von der alten Runde übrig lassen. Sie muss nichts zurückgeben und nichts ausgeben.
explanation: "`trail = []` hat eine neue Liste erzeugt, und nur der Name in der Funktion zeigte darauf. Der Aufrufer hatte aber noch eine [Referenz](term:reference) auf die alte Liste, mit den Steinen aus Runde eins. Darum hat das Spiel behauptet, es seien 0 Steine übrig: Es hat die neue Liste gezählt. Abheben ändert dagegen die alte Liste selbst. Das tut auch `trail.clear()`, das sie auf einen Schlag leert."
hints:
  - In der Funktion ist `trail` ein weiterer Name für die Liste des Aufrufers. Was macht `=` mit einem Namen?
  - "`trail = []` lässt diesen Namen auf eine neue Liste zeigen, und die alte bleibt voll. Du musst die alte Liste selbst ändern."
  - Hebe in einer `while`-Schleife von `trail` ab, bis die Länge 0 ist.
mistakes:
  one-pop: Ein Pop entfernt einen Stein. Hebe weiter ab, bis der Stapel leer ist.
  for-loop: Die Liste schrumpft, während deine `for`-Schleife sie durchläuft. Deshalb hört die Schleife auf halbem Weg auf. Nimm `while len(trail) > 0:`.
  leaves-one: Ganz unten im Stapel bleibt ein Stein übrig. Mach weiter, solange die Länge größer als 0 ist.
original: d096620a3b02af27
