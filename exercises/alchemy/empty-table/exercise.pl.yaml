title: Pusta tabela
task: |
  Napisz funkcję `empty_table(n)`. Ma zwracać nową tabelę z `n` osobnych wierszy, a w każdym ma być `n` komórek z `None`.

  Zatem `empty_table(2)` to `[[None, None], [None, None]]`.
explanation: Gra wywołuje `empty_table(len(elements))`, więc tabela rośnie, ilekroć dodasz substancję.
hints:
  - Zacznij od jednego wiersza. Jak utworzyć listę `n` komórek, w których wszędzie jest `None`?
  - "`[None for b in range(n)]` to jeden wiersz. Trzeba utworzyć go od nowa `n` razy."
  - Wstaw ten wiersz do drugiego wyrażenia listowego, w miejsce kropek w `[... for a in range(n)]`.
mistakes:
  shared-rows: Każdy wiersz to ta sama lista, więc jeden przepis pojawiłby się we wszystkich. Za każdym razem buduj nowy wiersz, w wyrażeniu listowym albo w pętli.
  flat: To jedna długa lista. Każdy wiersz potrzebuje własnych nawiasów kwadratowych, wewnątrz tych zewnętrznych.
  one-row: To pojedynczy wiersz. Tabela to lista `n` takich wierszy.
original: c3572ff81fdb03e0
