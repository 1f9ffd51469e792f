title: Przycisk cofania
task: |
  Każdy przycisk cofania to stos. Napisz program, który wczytuje po jednym słowie, aż trafi na `done` (gotowe).

  - Po `undo` (cofnij) wycofaj najnowsze z pozostałych słów i je wypisz. Jeśli nie zostało żadne, wypisz `empty` (pusto).
  - Każde inne słowo zapamiętaj i nic nie wypisuj.

  Po wpisaniu `red`, `blue`, `undo`, `undo`, `undo`, `done` program wypisuje `blue`, `red` i `empty`, każde w osobnej linii.
hints:
  - Trzymaj słowa na liście. Odkładaj przez `append`, a wycofuj przez `pop`.
  - "Poza `done` są trzy przypadki: zwykłe słowo, `undo`, gdy zostały jakieś słowa, i `undo`, gdy nie ma żadnego."
  - Wewnątrz `if word == "undo":` sprawdź `len(words) == 0`, zanim coś zdejmiesz. `append` umieść w `else`.
mistakes:
  underflow: To niedomiar. Zdejmujesz z pustej listy. Najpierw sprawdź jej długość i wypisz `empty`.
  oldest-first: Wycofujesz najstarsze słowo, tak jak w kolejce. `pop()` z pustymi nawiasami zabiera najnowsze.
  only-looks: "`words[-1]` patrzy na słowo z wierzchu, ale zostawia je na miejscu. `pop()` także je zdejmuje."
  pushes-undo: Słowo `undo` też trafia na twój stos. Odkładaj tylko w `else`.
original: 8f6d6161a71ab36a
