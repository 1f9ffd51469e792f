title: Dokąd trafi?
task: Kliknij miejsce, w którym zostanie zapisane `"blue"`.
explanation: Dwa odłożenia zapełniły miejsca 0 i 1, więc `top` wynosi 2. Zauważ, że `top` to zarazem liczba elementów na stosie.
wrong:
  "0": W miejscu 0 jest `"red"`. Odkładanie nigdy nie przesuwa starszych elementów. Nowy trafia w następne wolne miejsce.
  "1": W miejscu 1 jest `"green"`, czyli element z wierzchu. Wskaźnik stoi o jedno wyżej, na następnym wolnym miejscu.
  "3": Wskaźnik przesunie się na 3 dopiero potem. Przy odkładaniu najpierw jest zapis, a miejsca liczymy od 0.
original: 6c0ea8f04236fd9f
