title: Przywróć lawę
task: Napraw program tak, żeby ta sama mieszanka zawsze dawała to samo. Polecenie `all` ma nadal wypisywać wszystkie substancje od A do Z.
explanation: |
  Nazwa `names` była [aliasem](term:alias) listy `elements`, a `sort` zmienia samą listę. Substancje dostały więc nowe numery. Macierz nadal używała starych.

  Python ma na to skrót: `sorted(elements)` zwraca posortowaną kopię.
hints:
  - Macierz nigdy się nie zmienia. Co się stało między mieszanką udaną a nieudaną?
  - "`names = elements` nie tworzy drugiej listy. Nadaje tej samej liście drugą nazwę."
  - "Daj funkcji `show_all` własną listę do sortowania: `names = elements.copy()`."
mistakes:
  no-sorting: Mieszanki są już dobre, ale `all` nie wypisuje teraz substancji od A do Z. Posortuj kopię listy.
  keeps-none: "`sort` zmienia listę i zwraca `None`, więc nie ma wyniku do zachowania. W jednej linii zrób kopię, a w następnej ją posortuj."
  sorts-original: Robisz kopię, ale potem sortujesz oryginał. Posortuj `names`, a `elements` zostaw w spokoju.
original: 94093f7b024ef35f
