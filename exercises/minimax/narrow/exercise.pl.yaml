title: Zawęź przedział
task: |
  Napisz funkcję `narrow(mark, score, alpha, beta)`. Gracz `mark` znalazł ruch wart `score`. Zwróć nową parę `(alpha, beta)`.

  Jeśli X znalazł ocenę większą niż `alpha`, staje się ona nową wartością `alpha`. Jeśli O znalazł ocenę mniejszą niż `beta`, staje się ona nową wartością `beta`. Nic innego się nie zmienia.

  Zatem `narrow("X", 0, -1, 1)` to `(0, 1)`.
hints:
  - Każdy gracz pilnuje jednej liczby. `alpha` należy do X, a `beta` do O.
  - "Słaby ruch niczego nie odbiera. Gracz zachowuje to, co lepsze: starą liczbę albo nową ocenę."
  - "`max` i `min` przyjmują też dwie liczby. Dla X zwróć `max(alpha, score), beta`. Dla O zrób odwrotnie z `beta`."
mistakes:
  overwrites: Bierzesz nową ocenę nawet wtedy, gdy jest gorsza. Gracz nigdy nie oddaje tego, co ma już zapewnione.
  both-ends: Zmieniasz obie liczby bez względu na to, kto gra. Tylko X może zwiększyć `alpha` i tylko O może zmniejszyć `beta`.
  max-for-both: O chce małych wartości, więc `beta` powinna tylko maleć. Dla O użyj `min`.
original: 1dd59d991f951dfb
