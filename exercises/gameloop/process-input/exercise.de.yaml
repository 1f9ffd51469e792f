title: Frage den Spieler
task: |
  Schreibe `process_input(status)`. Die Funktion fragt nach einem Versuch. Formuliere die Frage, wie du willst, aber schreibe sie in die Klammern, wie bei `input("Guess: ")`.

  - Bei einer ganzen Zahl gibst du diese Zahl zurück. Auch 0, -3 und 50 zählen.
  - Bei `quit` gibst du `None` zurück.
  - Bei allem anderen gibst du `Please type a whole number.` aus und fragst noch einmal.

  **Gib die Frage nicht mit `print` aus** und auch sonst nichts: Jede ausgegebene Zeile wird geprüft.

  **Prüfen** übernimmt das Tippen. Schlägt ein Fall fehl, siehst du den Status und dahinter in eckigen Klammern die eingegebenen Zeilen.
explanation: Das ganze Durcheinander mit den Eingaben bleibt jetzt in einer Funktion. Der Rest des Spiels sieht immer nur eine Zahl oder `None`.
hints:
  - Nimm die Schleife von dieser Seite und setze sie in die Funktion. Was fehlt noch?
  - Aus `quit` kann `int` keine Zahl machen. Prüfe also auf dieses Wort, bevor du es versuchst.
  - Füge direkt nach der `input`-Zeile `if text == "quit":` und `return None` ein. Nach der Schleife kommt `return guess`.
mistakes:
  returns-text: Du gibst den eingegebenen Text zurück. `"7"` ist Text und `7` ist eine Zahl. Gib also zurück, was `int` dir liefert.
  gives-up: Nach einer falschen Eingabe gibt deine Funktion `None` zurück. Sie muss weiterfragen und die Zahl zurückgeben, die sie am Ende bekommt. Setze das `input` in eine Schleife mit `while True`.
  never-quits: Bei der Eingabe `quit` fragt deine Funktion einfach noch einmal. Prüfe auf `"quit"`, bevor du `int` aufrufst.
  returns-quit: Bei `quit` gibst du das Wort selbst zurück. `update` erwartet `None`, wenn der Spieler aufgehört hat.
  digits-only: Deine Funktion lehnt -3 ab, dabei ist das eine ganze Zahl. Lass `int` entscheiden, mit `try` und `except`.
  prints-question: Du gibst noch etwas Zusätzliches aus. Falls es deine Frage ist, schreibe sie in die Klammern, wie bei `input("Guess? ")`.
original: 928b0a955d0725e4
