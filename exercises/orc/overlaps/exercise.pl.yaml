title: Czy na siebie nachodzą?
task: Dwa kwadraty o boku 32 pikseli mają lewe górne rogi w `(ax, ay)` i `(bx, by)`. Napisz funkcję `overlaps(ax, ay, bx, by)`. Ma zwracać `True`, jeśli na siebie nachodzą, i `False`, jeśli leżą osobno albo tylko się stykają.
explanation: To jedno sprawdzenie zatrzyma bohaterkę przy murach i pozwoli zbierać klejnoty, a orkowi da szansę cię złapać.
hints:
  - Wyobraź sobie bohaterkę wysoko nad głazem, z tym samym `x`. Czy na siebie nachodzą?
  - Kwadraty muszą być blisko i w poziomie, i w pionie. Po lewej może być którykolwiek z nich.
  - W poziomie warunek to `abs(ax - bx) < SIZE`. Napisz taki sam dla `y` i połącz oba przez `and`.
mistakes:
  touching: Kwadraty odległe dokładnie o 32 tylko się stykają. Gdyby to się liczyło, bohaterka nie mogłaby sunąć wzdłuż muru.
  either: Bliskość w jednym kierunku nie wystarczy. Muszą być blisko i w poziomie, i w pionie.
  no-abs: Gdy pierwszy kwadrat jest na lewo od drugiego albo nad nim, różnica jest ujemna. Użyj `abs`.
  across-only: Patrzysz tylko w poziomie. Dwa kwadraty o tym samym `x` mogą mieć bardzo różne `y`.
original: df38a7bd0558a11e
