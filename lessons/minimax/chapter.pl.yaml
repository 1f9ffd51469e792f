title: Gracz, który nie przegrywa
summary: Użyj rekurencji, żeby przewidzieć każdą partię w kółko i krzyżyk, a potem przyspiesz przeszukiwanie.
glossary:
  recursion: Rozwiązywanie problemu za pomocą funkcji, która wywołuje samą siebie dla mniejszego problemu tego samego rodzaju.
  base case: Problem tak mały, że funkcja rekurencyjna odpowiada od razu, bez wywoływania samej siebie.
  call stack: Ułożone jedno na drugim wywołania, które się zaczęły, ale jeszcze nie skończyły. To na wierzchu działa, a pozostałe czekają.
  turtle: Pisak, który program prowadzi po ekranie poleceniami takimi jak `forward` i `left`. Jest dołączony do Pythona.
  game tree: Wszystkie sposoby, na jakie gra może się potoczyć od danej planszy. Każdy ruch ma swoją gałąź.
  node: Jedno miejsce w drzewie. W drzewie gry każdy węzeł zawiera planszę.
  leaf: Węzeł, pod którym nie ma już gałęzi. W drzewie gry liść to zakończona partia.
  minimax: Wybieranie ruchu przez przewidywanie gry aż do końca, przy założeniu, że jeden gracz zawsze bierze największą wartość, a drugi najmniejszą.
  memo table: Słownik z już obliczonymi odpowiedziami. Dzięki niemu żadnej nie trzeba liczyć dwa razy.
  pruning: Pomijanie tych gałęzi drzewa, które nie mogą zmienić odpowiedzi.
phrases:
  recursion: rekurencja
  base case: przypadek bazowy
  call stack: stos wywołań
  turtle: żółw
  game tree: drzewo gry
  node: węzeł
  leaf: liść
  minimax: minimax
  memo table: tablica spamiętywania
  pruning: odcinanie
  Nodes, by marks on the board: Węzły według liczby znaków na planszy
  Different boards: Różne plansze
original: 855fe71d62f33bd8
