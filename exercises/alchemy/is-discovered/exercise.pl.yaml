title: Czy już to mam?
task: |
  Napisz funkcję `is_discovered(elements, discoveries, name)`. Ma zwracać `True`, jeśli gracz ma substancję o nazwie `name`, i `False`, jeśli jej nie ma.

  Nazwa może w ogóle nie oznaczać żadnej substancji. Wtedy wynikiem też jest `False`.
explanation: Gdy najpierw sprawdzasz i w razie czego od razu wychodzisz, do `index` nie trafiają nazwy, które wywołałyby awarię.
hints:
  - W `discoveries` są numery, a ty dostajesz nazwę. Która metoda zamienia jedno na drugie?
  - Dla nieznanej nazwy `index` zgłasza wyjątek. Zajmij się tym przypadkiem najpierw, używając `not in`.
  - Jeśli `name not in elements`, zwróć `False`. W przeciwnym razie sprawdź przez `in`, czy `elements.index(name)` jest wśród odkryć, i zwróć wynik.
mistakes:
  looks-for-name: Twoja funkcja nigdy nie odpowiada `True`. W `discoveries` są numery, więc nazwy nigdy tam nie ma. Najpierw zamień nazwę na jej indeks.
  unknown-name: "`index` zgłasza `ValueError`, gdy nazwy nie ma na liście. Przed wywołaniem sprawdź to za pomocą `in`."
  any-element: Obecność w `elements` znaczy tylko tyle, że substancja istnieje. Gracz ma ją dopiero wtedy, gdy jej indeks jest w `discoveries`.
original: e0958f6cd08f5dfd
