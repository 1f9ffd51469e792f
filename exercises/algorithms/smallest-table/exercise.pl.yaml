title: Prześledź polowanie
task: |
  To jedna runda sortowania przez wybieranie. Wypełnij każde okienko: wpisz nową wartość zmiennej, `True` albo `False`
  dla warunku oraz to, co zostaje wypisane.
explanation: Ostatnia karta została porównana z 2, a nie z 6, bo zmienna `best` zdążyła się już zmienić.
hints:
  - "`best` to miejsce, a nie karta. Odszukaj obie karty, zanim je porównasz."
  - "`best` zmienia się tylko po warunku, który dał `True`."
original: 6ebf71a2478ea926
