title: Prosto w siatkę
task: Co wypisze ten program? Wpisz każdą linię.
explanation: '`int("4")` działa, więc `total` wynosi teraz 4. `int("2.5")` zgłasza `ValueError`, więc Python pomija resztę części `try`. Jedynka nie zostaje dodana, a słowo `added` nie zostaje wypisane.'
hints:
  - "`int` przyjmuje tylko tekst, który jest liczbą całkowitą. Czy `2.5` nią jest?"
  - Gdy linia zawiedzie, reszta części `try` jest pomijana. Linie, które już się wykonały, nie są cofane.
original: 4ad7adb50a2ebee9
