title: Vraag het de speler
task: |
  Schrijf `process_input(status)`. De functie vraagt om een gok. Stel de vraag zoals je wilt, maar zet hem tussen de haakjes, zoals in `input("Guess: ")`.

  - Is het een geheel getal, geef dan dat getal terug. Ook 0, -3 en 50 tellen.
  - Is het `quit`, geef dan `None` terug.
  - Is het iets anders, print dan `Please type a whole number.` en vraag het opnieuw.

  **Gebruik geen `print` voor de vraag**, en ook niet voor iets anders: elke geprinte regel wordt gecontroleerd.

  **Controleren** doet het typwerk. Als een geval misgaat, zie je de status, met daarachter de getypte regels tussen vierkante haken.
explanation: Al het gedoe met typen blijft nu binnen één functie. De rest van het spel ziet alleen nog een getal of `None`.
hints:
  - Begin met de lus van deze pagina, en zet die in de functie. Wat ontbreekt er nog?
  - "`int` kan geen getal maken van `quit`. Kijk dus of het dat woord is voordat je het probeert."
  - 'Zet direct na de regel met `input` dit erbij: `if text == "quit":` en `return None`. Na de lus komt `return guess`.'
mistakes:
  returns-text: Je geeft de getypte tekst terug. `"7"` is tekst en `7` is een getal, dus geef terug wat je van `int` krijgt.
  gives-up: Na één vergissing geeft je functie `None` terug. Ze moet blijven vragen, en het getal teruggeven dat ze uiteindelijk krijgt. Zet de `input` in een `while True`-lus.
  never-quits: Als je `quit` typt, vraagt je functie het gewoon opnieuw. Test op `"quit"` voordat je `int` aanroept.
  returns-quit: Bij `quit` geef je het woord zelf terug. `update` verwacht `None` als de speler is gestopt.
  digits-only: Je functie weigert -3, en dat is een geheel getal. Laat `int` beslissen, met `try` en `except`.
  prints-question: Je print iets extra's. Als dat je vraag is, zet die dan tussen de haakjes, zoals in `input("Guess? ")`.
original: 928b0a955d0725e4
