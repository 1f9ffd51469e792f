title: Der Wert eines Bretts
task: |
  Schreibe `value(board)`. Die Funktion gibt 1, 0 oder -1 zurück: wie die Partie ausgeht, wenn beide perfekt spielen. Sie muss funktionieren, egal wer am Zug ist, und auch dann, wenn das Spiel schon vorbei ist.

  Du kannst `player`, `actions`, `result`, `terminal`, `utility` und dein `best_for` benutzen.
hints:
  - Geh von `x_turn` aus. Der Basisfall bleibt genau, wie er ist.
  - Leg eine Liste mit dem `value` jedes Folgebretts an. `player(board)` sagt dir, wer daraus wählt.
  - Häng für jeden Zug `value(result(board, move))` an. Gib nach der Schleife `best_for(player(board), values)` zurück.
mistakes:
  no-base-case: Deine Suche hat keinen Basisfall. Sie spielt also weiter, bis kein Zug mehr zur Wahl steht. Wenn `terminal(board)` gilt, gib `utility(board)` zurück.
  always-max: Du nimmst bei jedem Zug den höchsten Wert, als würde O seinem Gegner X helfen. Frag `player(board)`, wer gerade wählt.
  first-move-only: Du gibst schon nach dem ersten Zug etwas zurück. Sammle die Werte aller Züge und wähle nach der Schleife.
  one-move-ahead: Du siehst einen Sieg in einem Zug, aber nichts, was weiter voraus liegt. Bewerte jedes Folgebrett mit `value`, denn `utility` versteht nur Bretter, auf denen das Spiel vorbei ist. Und lass deinen besten Wert nicht bei 0 beginnen, denn vielleicht verliert jeder Zug.
original: 360032d80a4c2f6e
