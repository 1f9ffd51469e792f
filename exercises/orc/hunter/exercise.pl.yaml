title: "Wyzwanie: ork, który poluje"
task: |
  Ilekroć ork skręca, gra wywołuje `choose_direction`. Spraw, żeby polował! Dobry jest każdy plan, który trzyma się dwóch reguł.

  - Funkcja zawsze zwraca jeden z kierunków z listy `allowed`, która nigdy nie jest pusta.
  - Na otwartym terenie, wybierając od nowa po każdym kafelku, ork łapie nieruchomą bohaterkę po przejściu najwyżej 100 kafelków. Bohaterka może stać między dwoma kafelkami.

  Gdy funkcja przejdzie sprawdzenie, naciśnij **Zagraj z moją funkcją**. Czy nadal umiesz wygrać? Czy zdołasz schować się za głazem?
explanation: Ork, który zawsze idzie prosto na ciebie, grzęźnie za murami. Pozwól mu raz na cztery razy wybierać losowo. Będzie mniej uporządkowany, a bardziej niebezpieczny.
hints:
  - Jeśli `x` bohaterki jest większe niż `x` orka, który kierunek pomoże? Czy jest dozwolony?
  - Możesz wypróbować w głowie każdy dozwolony kierunek i zmierzyć, jak daleko od bohaterki by cię zostawił.
  - Przejdź pętlą po `allowed`. Oblicz położenie o jeden kafelek w daną stronę i zachowaj kierunek z najmniejszą odległością.
mistakes:
  runs-away: Twój ork ucieka! Zobacz, w którą stronę porównujesz albo odejmujesz.
  ignores-allowed: Twój ork rusza ku bohaterce, nawet gdy ta droga jest zablokowana. Zwracaj tylko to, co jest w `allowed`.
  dithers: Twój ork mija `x` bohaterki, wraca i tak bez końca. Może nigdy nie stanąć dokładnie równo z nią, więc najpierw zmniejszaj większą odległość.
  upside-down: Twój ork idzie w górę, gdy bohaterka jest niżej. Na ekranie `y` rośnie w dół, a dół to kierunek 1.
phrases:
  still hunting after 100 tiles: po 100 kafelkach wciąż poluje
  That is how a trial hunt ended, from {orc} to a hero at {hero}. Step through it to see why.: Tak skończyło się próbne polowanie z punktu {orc} na bohaterkę w punkcie {hero}. Prześledź je, żeby zobaczyć dlaczego.
  a direction that was not allowed: niedozwolony kierunek
  caught the hero: bohaterka złapana
original: dd570517d4633de3
