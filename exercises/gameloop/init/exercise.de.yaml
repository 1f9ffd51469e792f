title: Starte ein neues Spiel
task: |
  Schreibe `init()`. Die Funktion gibt den Zustand eines neuen Spiels zurück: ein Tupel aus dem Status, der `None` ist, und einer zufälligen Geheimzahl von 1 bis 10.

  Ein Aufruf gibt vielleicht `(None, 8)` zurück, der nächste `(None, 3)`. **Prüfen** startet 200 Spiele und listet auf, welche verschiedenen Zustände dabei herauskommen.
explanation: "`run` wird diese Funktion einmal aufrufen, mit `status, secret = init()`."
hints:
  - Du brauchst zwei Werte. Einer ist immer gleich, der andere wird bei jedem Aufruf neu gewählt.
  - "`randint(1, 10)` wählt eine Geheimzahl. Um zwei Werte als Tupel zurückzugeben, setzt du ein Komma dazwischen."
  - Schreibe in die Funktion `secret = randint(1, 10)`. Gib dann `None` und `secret` zurück, in dieser Reihenfolge.
mistakes:
  quoted-none: '`"None"` in Anführungszeichen ist nur ein Stück Text. Für den Wert, der „hier ist nichts“ bedeutet, schreibst du `None` ohne Anführungszeichen.'
  swapped: In einem Tupel kommt es auf die Reihenfolge an. Zuerst kommt der Status, dann die Geheimzahl.
  eleven: Deine Geheimzahl kann 11 sein. Anders als bei `range` gehören bei `randint` beide Grenzen dazu.
  secret-only: "Du gibst nur die Geheimzahl zurück. Der Zustand ist ein Tupel aus zwei Werten: Status und Geheimzahl."
phrases:
  200 new games: 200 neue Spiele
  Every game has the same secret. Call `randint` inside the function.: Jedes Spiel hat dieselbe Geheimzahl. Rufe `randint` innerhalb der Funktion auf.
  Use `return` to hand back the state.: Gib den Zustand mit `return` zurück.
  A state is a tuple of two values.: Ein Zustand ist ein Tupel aus zwei Werten.
  The first value should be `None`.: Der erste Wert soll `None` sein.
  The secret should be a whole number.: Die Geheimzahl soll eine ganze Zahl sein.
  The secret should be from 1 to 10.: Die Geheimzahl soll eine Zahl von 1 bis 10 sein.
  The secret is never {state[1]}.: Die Geheimzahl ist nie {state[1]}.
original: fe6ab295a00a86e3
