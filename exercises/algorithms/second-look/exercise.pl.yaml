title: Drugie sprawdzenie
task: Szukamy liczby 37. Najpierw sprawdzany jest indeks 4, pod którym jest 28. Która komórka listy `numbers` będzie następna?
explanation: "`(5 + 8) // 2` to 6. W tej komórce jest 43, czyli za dużo, więc zostaje tylko indeks 5."
hints:
  - 28 to za mało, więc `low` zmienia się na 5. `high` nadal wynosi 8.
  - "`//` dzieli i zaokrągla w dół."
wrong:
  "5": Tam jest 37, ale wyszukiwanie jeszcze o tym nie wie. Patrzy na środek tego, co zostało.
  "7": "`(5 + 8) // 2` zaokrągla w dół."
  "1": 28 to mniej niż 37, więc szukana liczba musi leżeć dalej.
original: 3306410efbaf6d83
