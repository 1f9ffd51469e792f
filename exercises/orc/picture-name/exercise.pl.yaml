title: Wybierz obrazek
task: |
  Gra ma 16 obrazków chodzenia i nie potrzebuje tabeli, żeby je znaleźć. Nazwa pliku to nazwa duszka, potem kierunek, potem poza, a na końcu `.png`.

  Napisz funkcję `picture_name(name, direction, frame)`. Oblicz pozę z `frame`, tak jak ta strona oblicza ją z `frameCount`. Zatem `picture_name("orc", 2, 5)` zwraca `"orc21.png"`.
explanation: Teraz każda nowa postać może chodzić. Potrzebuje tylko ośmiu obrazków, nazwanych w ten sam sposób.
hints:
  - Zrób to w dwóch częściach. Najpierw znajdź pozę, 0 albo 1. Potem zbuduj napis.
  - Poza to 1, gdy `frame % 8` wynosi 4 lub więcej.
  - F-string skleja kawałki i zamienia liczby na tekst. Zacznij od `f"{name}{direction}`.
mistakes:
  limps: "Twój duszek utyka: pięć klatek na jednej nodze, a trzy na drugiej. Takt równy dokładnie 4 to już poza 1."
  true-or-false: Porównanie daje `True` albo `False` i to słowo trafiło do nazwy. Potrzebujesz 1 albo 0.
  every-frame: Twoja poza zmienia się w każdej klatce, więc obraz się rozmazuje. Utrzymuj każdą przez cztery klatki, używając `frame % 8`.
original: 6a685464d3f06b27
