title: Prześledź wyszukiwanie
task: Wciel się w komputer. Każdy wiersz to jedna linia, która nadaje zmiennej wartość. Wpisz tę wartość w okienko.
explanation: Wystarczyły trzy sprawdzenia. Każde odrzuciło połowę pozostałych miejsc.
hints:
  - Siedem kart leży na miejscach od 0 do 6. Pamiętaj, że `//` zaokrągla w dół.
  - Gdy środkowa karta jest za mała, `low` przesuwa się na miejsce tuż za nią.
original: cce59ae714278fcd
