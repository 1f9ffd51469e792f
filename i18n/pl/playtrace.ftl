## Commands

command-run = Uruchom
command-replay = Powtórz z tymi samymi danymi
command-stop = Stop
command-step = Krok naprzód
command-step-back = Krok wstecz
command-over = Krok ponad wywołaniami
command-over-back = Krok wstecz ponad wywołaniami
command-out = Wyjdź z funkcji
command-out-back = Wróć do miejsca wywołania
command-turn = Następny obrót pętli
command-turn-back = Poprzedni obrót pętli
command-output = Następny wypisany tekst
command-output-back = Poprzedni wypisany tekst
command-frame = Następna klatka
command-frame-back = Poprzednia klatka
command-end = Idź na koniec
command-start = Idź na początek
command-to-stop = Dalej do punktu przerwania lub warunku
command-to-stop-back = Wstecz do punktu przerwania lub warunku
command-to-caret = Dalej do linii z kursorem
command-to-caret-back = Wstecz do linii z kursorem
command-to-bookmark = Następna zakładka
command-to-bookmark-back = Poprzednia zakładka
command-play = Odtwórz kroki lub zrób pauzę
command-faster = Odtwarzaj szybciej
command-slower = Odtwarzaj wolniej
command-pause-or-resume = Zrób pauzę lub wznów stąd z nowymi danymi
command-breakpoint = Ustaw lub usuń punkt przerwania
command-condition = Zatrzymaj, gdy…
command-why = Dlaczego ta linia się wykonała?
command-prompt = Powłoka Pythona
command-input = Dalej do klawisza, kliknięcia lub wpisu
command-input-back = Wstecz do klawisza, kliknięcia lub wpisu
command-bookmark = Dodaj zakładkę do kroku…
command-check = Sprawdź moją odpowiedź
command-reset = Przywróć oryginał
command-versions = Wcześniejsze wersje…
command-comment = Zakomentuj lub odkomentuj linie
command-find = Znajdź w tym pliku
command-replace = Znajdź i zamień
command-go-to-line = Idź do linii
command-definition = Idź do definicji
command-complete = Uzupełnij nazwę
command-reference = Ściąga
command-end-input = Zakończ dane wejściowe programu
command-new-project = Nowy projekt…
command-open-project = Otwórz projekt…
command-share = Udostępnij jako jeden plik…
command-files = Pokaż lub ukryj listę plików
command-new-file = Nowy plik
command-add-file = Dodaj obrazek lub inny plik…
command-course-picture = Dodaj obrazek z kursu…
command-earlier-files = Nadpisane i usunięte pliki…
command-next-file = Następny plik
command-previous-file = Poprzedni plik
command-close-file = Zamknij kartę tego pliku
command-set-up = Zwiń lub rozwiń przygotowanie
command-enlarge = Powiększ widoki
command-present = Prezentuj
command-blank = Wygaś ekran podczas prezentacji
command-table = Tabela śledzenia
command-next-exercise = Pokaż następne zadanie
command-ask = Zapytaj klasę
command-pin = Przypnij program do porównania
command-compare = Porównaj z przypiętym programem lub oryginałem
command-difference = Idź do pierwszej różnicy
command-home = Strona główna
command-contents = Spis treści
command-next-page = Następna strona
command-previous-page = Poprzednia strona
command-playground = Otwórz piaskownicę
command-palette = Wszystkie polecenia
command-search = Szukaj w kursie
command-glossary = Słowniczek
command-shortcuts = Skróty klawiszowe
command-open-file = Otwórz program, powtórkę lub kurs…
command-save = Zapisz
command-save-as = Zapisz program jako…
command-save-replay = Zapisz powtórkę…
command-save-picture = Zapisz widoki jako PNG…
command-export-work = Eksportuj moją pracę…
command-import-work = Importuj pracę…
command-open-course = Otwórz folder kursu…
command-built-in-course = Otwórz wbudowany kurs
command-hand-in = Oddaj pracę…
command-change-name = Zmień imię i nazwisko…
command-check-class = Sprawdź prace klasy
command-check-folder = Sprawdź folder klasy…
command-check-zip = Sprawdź plik zip klasy…
command-class-list = Wybierz listę klasy…
command-save-results = Zapisz wyniki klasy…
command-make-exercise = Zrób zadanie z tego programu…
command-notes = Pokaż lub ukryj notatki dla nauczyciela
command-pack = Spakuj kurs…
command-pack-test = Spakuj kurs jako sprawdzian…
command-licences = Licencje
command-language = Język: { $language }
command-system-language = Język: jak w systemie
command-theme = Zmień motyw
command-reduced-motion = Wyłącz lub włącz animacje
command-zoom-in = Powiększ
command-zoom-out = Pomniejsz
command-zoom-reset = Zwykły rozmiar

## Buttons and labels

add = Dodaj
back = Wstecz
cancel = Anuluj
check = Sprawdź
choose = Wybierz
close = Zamknij
copy = Kopiuj
cut = Wytnij
lesson = Lekcja
menu = Menu
menu-view = Widok
menu-language = Język
menu-system-language = Jak w systemie
menu-teaching = Nauczanie
more-stepping = Inne rodzaje kroków
open = Otwórz
paste = Wklej
pause = Pauza
play = Odtwórz
playground = Piaskownica
previous = Poprzednia
program = Program
redo = Ponów
remove = Usuń { $what }
replace = Zamień
resume = Wznów
run = Uruchom
save = Zapisz
search = Szukaj
select-all = Zaznacz wszystko
step = Krok
undo = Cofnij
page-of = strona { $page } z { $pages }
speed = Odtwarzaj { $speed } { $speed ->
    [one] krok
    [few] kroki
    [many] kroków
   *[other] kroków
} na sekundę
faults = { $count ->
    [one] Kurs ma błąd
    [few] Kurs ma { $count } błędy
    [many] Kurs ma { $count } błędów
   *[other] Kurs ma { $count } błędów
}
warnings = { $count ->
    [one] Kurs ma ostrzeżenie
    [few] Kurs ma { $count } ostrzeżenia
    [many] Kurs ma { $count } ostrzeżeń
   *[other] Kurs ma { $count } ostrzeżeń
}
files-programs = Programy, powtórki i kursy

## Home and contents

home-start = Zacznij naukę
home-continue = Kontynuuj: { $page }
home-promise = Uruchom prawdziwy program w Pythonie, a potem cofnij go i zobacz, co z czego wynikło.
home-tally = zrobione: { $done } · zaczęte: { $tried } · zostało: { $untouched }
home-start-test = Zacznij sprawdzian
home-test = To sprawdzian: możesz uruchamiać i śledzić swój kod, ale zostanie on sprawdzony dopiero po oddaniu pracy.
home-test-tally = odpowiedzi: { $answered } · zostało: { $untouched }
home-built-in = Wbudowany kurs
home-new-project = Nowy projekt
home-open-project = Otwórz projekt
home-redo = Warto powtórzyć
home-redo-why = Przy tych zadaniach przydała ci się pomoc. Dasz teraz radę bez niej?
status-done = zrobione
status-tried = zaczęte
palette-search = Słowo lub dwa, np. „wskaźnik stosu”
palette-command = Wpisz polecenie
palette-nothing = Nic nie pasuje.
shortcuts-help = Litery i strzałki działają, gdy nie piszesz. Esc wychodzi z edytora lub wstrzymuje grę.

## Code and console

tab-answer = Moja odpowiedź
tab-case = Przypadek
tab-game = Moja gra
tab-close = Zamknij { $name }
tab-files = Pliki używane przez program
editor-name = Kod: { $name }
editor-set-up = Przygotowanie
editor-lines = { $count ->
    [one] 1 linia
    [few] { $count } linie
    [many] { $count } linii
   *[other] { $count } linii
}
editor-other-file = W pliku { $name }
editor-copy = To kopia do śledzenia
editor-to-answer = Edytuj w Mojej odpowiedzi
editor-breakpoint = Punkt przerwania w linii { $line }
arrange-up = Przesuń linię w górę
arrange-down = Przesuń linię w dół
arrange-left = Zmniejsz wcięcie
arrange-right = Zwiększ wcięcie
arrange-help = Ułóż linie, przeciągając je. Ruch w prawo robi wcięcie.
arrange-line = { $line }, wcięcie { $level }
console = Konsola
console-hint = wpisz, potem Enter
console-input = Dane dla programu
console-wrote = Zapisano { $name }
console-wrote-unsaved = Zapisano { $name } (tylko w tym przebiegu)
console-kept = Plik jest zapisany w folderze twojego projektu.
console-not-kept = Pliku nie ma jeszcze na dysku. Naciśnij Uruchom, a to, co program zapisze, trafi do jego folderu.
console-never-kept = Plik istnieje tylko w tym przebiegu. Twój własny projekt zachowa to, co zapisze.
console-end = Koniec danych (Ctrl+D)
console-copy-all = Kopiuj wszystko
complete-more = … i jeszcze { $count }
status-not-run = Naciśnij Uruchom albo Krok (linia po linii).
status-stale = Kod się zmienił.
status-replay = Powtórz
status-on-line = w linii { $line }
status-on-line-of = w linii { $line } pliku { $file }
status-mend = Napraw za mnie
status-turns = Obroty
status-more-turns = Dalszych obrotów nie nagrano.
status-budget = Pauza po { $steps } krokach: więcej nie da się nagrać. Zaznaczona pętla wciąż się kręci. Czy kiedyś się skończy?
status-go-on = Dalej bez nagrywania

## Help with writing

find = Znajdź
find-close = Zamknij pasek
find-next = Następny wynik
find-previous = Poprzedni wynik
find-case = Uwzględnij wielkość liter
find-case-short = Aa
find-word = Tylko całe słowa
find-word-short = Słowo
find-place = { $place } z { $count }
find-count = { $count ->
    [0] brak
    [one] 1 wynik
    [few] { $count } wyniki
    [many] { $count } wyników
   *[other] { $count } wyników
}
find-replacement = Zamień na
find-replace-all = Zamień wszystko
line-number = Numer linii
line-range = od 1 do { $count }
complete-key = Tab
complete-value = Wartość w ostatnim przebiegu: `{ $value }`.
warning-line = Linia { $line }
warning-next = Następne ostrzeżenie
warning-more = +{ $count }
reference-hint = Nazwa albo to, co chcesz zrobić
reference-run = Prześledź
reference-copy = Kopiuj przykład
reference-prints = Wypisuje
reference-for-library = Dla { $library }

## Projects

project-start-from = Zacznij od
project-name = Nazwa
project-place = W folderze
project-create = Utwórz
project-usual-name = Moja gra
project-place-unsound = Podaj pełną ścieżkę folderu.
project-no-program = W { $path } nie ma programu w Pythonie
project-vanished = Folder tego projektu przeniesiono, usunięto lub zmieniono mu nazwę. Otwórz go w nowym miejscu, a niezapisane zmiany też tam trafią.
project-unreadable = Pliku { $name } nie da się odczytać albo ma on ponad 50 MB.
project-too-large = Ten folder jest za duży, żeby go udostępnić: limit to 2000 plików, 60 MB i 5 poziomów folderów. Przenieś projekt do osobnego folderu.
project-wrote-too-much = Program zapisał za dużo: limit to 2000 plików, po 50 MB każdy i 200 MB łącznie. To, co zapisał później, nie zostało zachowane.
replay-too-large = Powtórka miałaby ponad 100 MB, a tak dużej nie da się otworzyć.
starter-empty = Pusty program
starter-empty-summary = jeden plik
starter-text = Zgadywanka
starter-text-summary = wpisywane odpowiedzi i trwały rekord
starter-sketch = Gra w klikanie
starter-sketch-summary = płótno, obrazek i mysz
starter-turtle = Rysunek żółwia
starter-turtle-summary = linie, kolory i pętla
starter-pgzero = Gra w Pygame Zero
starter-pgzero-summary = aktorzy, klawiatura i dźwięk
starter-pygame = Gra w pygame
starter-pygame-summary = własna pętla gry
starter-game-summary = kopia gry z kursu
starter-copy = Ten program
starter-copy-summary = kopia tego, co jest otwarte
name-forbidden = Nazwa nie może zawierać znaku { $character }.
name-unsound = Nazwa nie może być pusta ani zaczynać się lub kończyć kropką czy spacją.
name-taken = { $name } już istnieje. Wybierz inną nazwę.
name-outside = { $name } leży poza folderem projektu.
name-of-main = Nazwa głównego programu musi kończyć się na .py, a on sam nie może leżeć w podfolderze.
files-menu = Dodaj pliki i nie tylko
files-name = Nazwa pliku
files-name-hint = przeciwnik.py
files-rename = Zmień nazwę
files-delete = Usuń
files-make-main = Ustaw jako główny program
files-deleted = Usunięto { $name }.
files-shared = Udostępniony projekt nie zapisuje wyników ani innych plików.
files-keep-copy = Zrób moją kopię
file-too-large = plik ma ponad 2 MB
file-unreadable = nie istnieje, nie da się go odczytać albo ma ponad 50 MB
file-not-text = to nie jest tekst
file-not-shown = Nie można tu pokazać tego pliku: { $cause }.
file-not-picture = { $name } wbrew nazwie nie jest obrazkiem PNG, GIF ani JPEG.
file-picture-use = { $width } × { $height } px. Wczytaj go raz i rysuj w każdej klatce:
earlier = Nadpisane i usunięte pliki
earlier-help = Gdy przywrócisz plik, ten zastąpiony też zostanie zachowany.
earlier-none = Nie ma żadnych. Plik trafia tutaj, gdy go usuniesz albo gdy nadpisze go twój program.
sprites = Obrazki z kursu
sprites-help = Kliknij obrazek, żeby dodać go do projektu. Własny obrazek przeciągnij do okna.

## Stepping

timeline = Oś czasu
timeline-help = Przeciągnij, żeby cofnąć. Kreski to wypisany tekst, trójkąty to wpisane linie, kwadraty to klawisze, kropki to kliknięcia, a krzyżyki to błędy.
position = krok { $step } z { $steps }
position-end = { $count ->
    [one] po 1 kroku
   *[other] po { $steps } krokach
}
transport-live = Gra trwa. Naciśnij Esc (pauza) lub cofnij grę na osi czasu.
transport-waiting = Program czeka, aż wpiszesz coś w konsoli.
transport-paused = Pauza. Naciśnij Wznów lub cofnij grę na osi czasu.
transport-running = Działa…
transport-unrecorded = Działa bez nagrywania…
present-exercise = Zadanie
present-next-exercise = Następne zadanie
present-no-exercise = Wróć do programu
ask-return = Co zostanie zwrócone?
ask-branch = Czy warunek jest prawdziwy, czy fałszywy?
ask-loop = Czy pętla wykona obrót? Z jaką wartością?
ask-output = Co zostanie wypisane?
ask-value = Co się zmieni i na co?
ask-next = Co się teraz stanie?
ask-reveal = (Krok odsłoni odpowiedź)
bookmarks = Zakładki
bookmark-note = Notatka do tego kroku
bookmark-step = krok { $step }
bookmark-elsewhere = z wcześniejszego przebiegu
conditions = Zatrzymaj, gdy…
condition-help = Wpisz `board[1][1] changes` (gdy się zmieni) albo dowolny warunek, np. `len(queue) > 3`. Program i odtwarzanie zatrzymają się w tym miejscu.
condition-meddles = Obliczenie `{ $text }` zmienia program, więc to nie może być warunek.
condition-hint = Warunek
compare-original = Oryginał
compare-pinned = { $name } (przypięty)
compare-answer = Moja odpowiedź
compare-solution = Wzorcowe rozwiązanie
compare-other-side = Śledź drugą stronę
compare-searching = Szukam różnicy…
compare-same = Dla tych danych oba robią to samo.
compare-printed = ostatnio wypisano: { $line }

## Pictures

pictures-none = Gdy uruchomisz program, pojawią się tu widoki jego danych.
pictures-show-as = Pokaż { $name } jako
pictures-part = fragment
pictures-past = ostatni stan
pictures-enlarge = Powiększ { $name }
pictures-shrink = Pokaż wszystkie widoki
pictures-more = Więcej: { $name }
pictures-move = Przeciągnij, żeby przenieść: { $name }
pictures-hide = Ukryj ten widok
pictures-earlier = Przesuń do przodu
pictures-add = Dodaj widok
pictures-reset = Niech znów wybiera Playtrace
pictures-columns = Kolumny
pictures-help = Przeciągaj, żeby się rozejrzeć. Ctrl i kółko myszy zmieniają powiększenie.
show-variables = Zmienne
show-bars = Słupki
show-chain = Lista wiązana
show-tree = Drzewo
show-heap = Kopiec
show-graph = Graf
show-towers = Wieże
show-table = Tabela śledzenia
show-plain = Sama wartość
show-list = Lista
show-tuple = Krotka
show-string = Napis
show-grid = Siatka
show-dict = Słownik
show-set = Zbiór
show-object = Obiekt
show-references = Referencje
show-stack = Stos
show-ring = Kolejka cykliczna
show-matrix = Macierz
show-lookup = Tablica przeglądowa
show-tiles = Mapa kafelków
show-loop = Pętla gry
show-machine = Maszyna stanów
show-number-line = Oś liczbowa
show-calls = Drzewo wywołań
view-no-value = Brak wartości.
view-empty = pusto
view-first-nodes = Narysowano tylko { $count } { $count ->
    [one] pierwszy węzeł
    [few] pierwsze węzły
    [many] pierwszych węzłów
   *[other] pierwszych węzłów
}.
bars-range = Słupki, praca od miejsca { $first } do miejsca { $last }
chain-of = Lista wiązana: { $nodes }
node-named = węzeł { $name }
tree-node = węzeł
tree-of = { $count ->
    [one] Drzewo z 1 węzłem: { $root }
   *[other] Drzewo z { $count } węzłami, w korzeniu { $root }
}
heap-of = Kopiec o rozmiarze { $count }, na szczycie { $top }
graph-of = Graf: { $nodes } { $nodes ->
    [one] węzeł
    [few] węzły
    [many] węzłów
   *[other] węzłów
} i { $edges } { $edges ->
    [one] krawędź
    [few] krawędzie
    [many] krawędzi
   *[other] krawędzi
}
graph-edge = krawędź od { $from } do { $to }
graph-current = bieżąca
graph-in = w { $name }
graph-with-arrows = Rysuj strzałki
graph-without-arrows = Nie rysuj strzałek
grid-calls = wywołania
grid-path = Ścieżka: { $name }, { $count } { $count ->
    [one] komórka
    [few] komórki
    [many] komórek
   *[other] komórek
}
table-line = linia
table-output = wyjście
table-first-steps = Tabela kończy się po { $count } krokach.
view-wrong-shape = Ta wartość nie pasuje kształtem do widoku „{ $picture }”.
cell-read = (odczyt)
cell-written = (zapis)
cell-member = element
cell-in-grid = wiersz { $row }, kolumna { $column }: { $value }
cell-in-row = indeks { $index }: { $value }
frame-global = Globalne
variable-picture = Pokaż widok { $name }
ring-outside = { $name } ma wartość { $index }, a takiego miejsca nie ma.
stack-top = szczyt
stack-stale = stare
loop-running = Pętla gry, teraz: { $phase }
loop-nothing = żadna z faz
machine-path = Maszyna stanów: { $states }
references-names = nazwy
references-first = { $kind }, pierwsze { $shown } z { $all }
references-more = Narysowano tylko { $count } { $count ->
    [one] pierwszy obiekt
    [few] pierwsze obiekty
    [many] pierwszych obiektów
   *[other] pierwszych obiektów
}.
calls-none = Brak wywołań.
calls-program = program
calls-open = Rozwiń wszystko
calls-fold = Zwiń
calls-pruned = odcięto { $count }
calls-help = Kliknij, żeby zwinąć lub rozwinąć. Kliknij dwukrotnie, żeby tam przejść.
history-of = Historia { $name }
history-none = Nigdy się nie zmienia.
history-forgotten = sprzed klatki { $frame }, zbyt dawno, żeby pokazać
history-at-step = linia { $line }, krok { $step }
history-in-frame = linia { $line }, klatka { $frame }
sketch-canvas = Płótno szkicu w klatce { $frame }
sketch-live = Gra trwa
sketch-paused = Klatka { $frame }
sketch-bearing = x { $x }, y { $y }, kierunek { $heading }°
sketch-replaying = Powtórka: klatka { $frame }

## Exercises

kind-function = Napisz funkcję
kind-program = Napisz program
kind-mend = Napraw błąd
kind-predict-output = Przewidź wynik
kind-predict-value = Przewidź
kind-trace-table = Wypełnij tabelę śledzenia
kind-gaps = Uzupełnij luki
kind-order = Ułóż po kolei
kind-choice = Wybierz odpowiedź
card-in-test = Zapisuje się na bieżąco. Sprawdzi to nauczyciel.
note = Dla nauczyciela
method-ban = Zrób to bez { $names }.
method-recursion = Użyj rekurencji: twoja funkcja musi wywoływać samą siebie.
method-steps = Na każdy przypadek masz najwyżej { $steps } { $count ->
    [one] krok
    [few] kroki
    [many] kroków
   *[other] kroków
}.
card-done = Zrobione
card-write = Otwórz w edytorze
card-see-answer = Zobacz moją odpowiedź
card-hint = Podpowiedź
card-hint-text = Podpowiedź { $number }: { $hint }
card-checking = Sprawdzam
card-play = Zagraj z moją funkcją
card-compare = Porównaj z rozwiązaniem
card-solution = Pokaż rozwiązanie
card-key = Pokaż odpowiedź
card-redo = Jeszcze raz
question-answer = Twoja odpowiedź do zadania „{ $title }”
question-output = Co zostanie wypisane?
question-value = Wartość
question-cell = { $column }, wiersz { $row }
question-key = Odpowiedź
verdict-passed = Dobrze
verdict-passed-plainly = Zaliczone
verdict-failed = Jeszcze nie
verdict-timeout = Czas minął
verdict-step = Prześledź ten przypadek
verdict-expected = Ma być
verdict-yours = U ciebie
verdict-transcript = + ma być wypisane,  − u ciebie,  · spacja

## Verdicts

thousands = { $thousands }{"\u00A0"}{ $rest }
labelled = { $label }: { $text }
verdict-line = { $word }. { $message }
both = { $first } i { $second }
one-then-another = { $first } { $second }
subject-code = Twój kod
subject-program = Twój program
subject-test = `{ $function }` w teście z { $values }
finding-with-typed = Po wpisaniu { $typed }: { $finding }
finding-for-call = Dla `{ $call }`: { $finding }
finding-for-test = Dla `{ $function }` w teście z { $values }: { $finding }
finding-keeps-state = { $finding } Gdy to wywołanie jest pierwsze, wynik jest dobry, więc coś zostaje z jednego wywołania na następne.
finding-on-line = Linia { $line }: { $cause }
finding-correct = { $count ->
    [one] Dobrze.
   *[other] Dobrze we wszystkich { $cases } przypadkach.
}
finding-correct-but-slow = { $count ->
    [one] Dobrze w 1 przypadku.
   *[other] Dobrze w { $cases } przypadkach.
} Dla największych danych twój sposób trwa za długo, żeby na niego czekać.
finding-gap = W linii { $line } wciąż jest luka. Wstaw własny kod w miejsce `{ $gap }`.
finding-unreadable = Python nie umie jeszcze odczytać twojego kodu: `{ $error }`
finding-undefined = Nie ma jeszcze niczego o nazwie `{ $function }`. Zdefiniuj to bez wcięcia, dokładnie pod tą nazwą.
finding-misspelt = Nie ma niczego o nazwie `{ $function }`, ale jest `{ $near }`. Sprawdź pisownię.
finding-overwritten = `{ $function }` ma być funkcją, ale niżej dostaje inną wartość.
finding-raised = { $subject } kończy się błędem: `{ $error }`
finding-exited = { $subject } kończy cały program. Funkcja zwraca wynik przez `return`.
finding-out-of-input = { $subject } wywołuje `input()`, gdy nie ma już nic do wpisania.
finding-any-exception = wyjątek
finding-did-not-raise = { $subject } ma zgłosić { $wanted }, a u ciebie zwraca `{ $actual }`.
finding-raised-another = { $subject } ma zgłosić `{ $wanted }`, a u ciebie kończy się błędem `{ $error }`
finding-raised-by-accident = { $subject } ma zgłosić własny wyjątek przez `raise`, a u ciebie trafia na błąd `{ $error }`
finding-printed-instead = { $subject } wypisuje wynik, ale zwraca `None`. Użyj `return`, żeby zwrócić wynik.
finding-wrong-value = { $tested ->
    [yes] { $subject } ma dać `{ $expected }`, a u ciebie daje `{ $actual }`.
   *[no] { $subject } ma zwrócić `{ $expected }`, a u ciebie zwraca `{ $actual }`.
}
finding-reached-end = Funkcja, która kończy się bez dojścia do `return`, zwraca `None`.
finding-refused = { $tested ->
    [yes] { $subject } daje `{ $actual }`. { $reason }
   *[no] { $subject } zwraca `{ $actual }`. { $reason }
}
finding-pictured-value = { $subject } daje zły wynik. Różnice są zaznaczone na widoku.
finding-pictured-argument = { $subject } zostawia w `{ $argument }` nie to, co trzeba. Różnice są zaznaczone na widoku.
finding-argument-refused = { $subject } zostawia w `{ $argument }` wartość `{ $actual }`. { $reason }
finding-changed = { $subject } zmienia argument `{ $argument }`, który ma zostać bez zmian.
finding-wrong-argument = { $subject } ma zostawić w `{ $argument }` wartość `{ $expected }`, a zostawia `{ $actual }`.
finding-shared = { $subject } daje na oko dobry wynik, ale niektóre jego części to jedna i ta sama lista, słownik lub zbiór. Zmiana jednej zmieniłaby też pozostałe.
finding-shared-argument = { $subject } zostawia w `{ $argument }` na oko dobrą wartość, ale niektóre jej części to jedna i ta sama lista, słownik lub zbiór. Zmiana jednej zmieniłaby też pozostałe.
finding-banned = Wyniki są dobre. Ale linia { $line } używa `{ $name }`, a w tym zadaniu chodzi o to, żeby wykonać tę pracę samodzielnie. Dasz radę bez tego?
finding-not-recursive = Wyniki są dobre. Ale to zadanie dotyczy rekurencji, a żadna z twoich funkcji nie wywołała samej siebie. Może pomoże mniejszy przypadek tego samego problemu?
finding-over-budget = Wyniki są na razie dobre. { $subject } przekracza jednak limit kroków, który w tym zadaniu wynosi { $steps }. Czy jakąś pracę da się pominąć?
finding-sealed = To zadanie jest częścią sprawdzianu. Można je sprawdzić tylko w pełnym kursie nauczyciela.
finding-borrowed = { $subject } daje na oko dobry wynik, ale ma on wspólną listę z otrzymanymi danymi. Zmiana w jednym miejscu zmieniłaby też drugie.
finding-reused = { $subject } zwraca listę, którą zwróciło już wcześniejsze wywołanie. Każde wywołanie powinno budować nową.
finding-endless = { $subject } przekracza limit czasu. Czy jakaś pętla nigdy się nie kończy?
finding-endless-or-slow = { $subject } przekracza limit czasu. Wcześniejsze przypadki wyszły dobrze, więc albo wykonuje tu za dużo pracy, albo w tym przypadku pętla `while` kręci się bez końca.
finding-slow = { $done ->
    [0] { $subject } przekracza limit czasu. Czy nie wykonuje dużo więcej pracy, niż trzeba?
   *[other] { $subject } przekracza limit czasu. Do tej pory wyniki były dobre, więc może tylko działa za wolno. Czy nie oblicza w kółko tego samego?
}
finding-out-of-memory = { $subject } przekracza limit pamięci. Czy coś ciągle rośnie?
finding-asks-for-input = Twój kod ciągle prosi o dane poza funkcjami.
finding-crashed-python = { $subject } powoduje awarię Pythona, więc nie da się ocenić wyniku.
finding-faulty = To zadanie ma błąd, więc nie da się ocenić twojej odpowiedzi: { $cause }
finding-no-such-option = Wybierz jedną z { $options } odpowiedzi: podaj jej literę, numer lub treść.
output-wrong-line = W linii { $line } wypisanego tekstu ma być `{ $expected }`, a u ciebie jest `{ $actual }`.
output-spaces = Różnią się tylko spacjami.
output-capitals = Różnią się tylko wielkością liter.
output-colour-code = `\x1b` zaczyna kod koloru, który liczy się jako część tekstu.
output-none = Nic nie zostało wypisane. W pierwszej linii ma być `{ $expected }`.
output-short = Wypisany tekst kończy się za wcześnie. W linii { $line } ma być `{ $expected }`.
output-long = Wypisany tekst jest za długi. Ma się skończyć przed `{ $actual }`.
slip-empty = Nie ma jeszcze odpowiedzi.
slip-swapped = Na odwrót: pierwszy indeks to wiersz, a drugi to kolumna.
slip-column = Wiersz się zgadza, ale kolumna nie.
slip-row = Kolumna się zgadza, ale wiersz nie.
slip-cell = To nie ta komórka. Oblicz indeks i pamiętaj, że liczymy od 0.
slip-assignment = Wpisz samą wartość, bez `{ $name }` na początku.
slip-capitals = Bardzo blisko. Sprawdź wielkość liter, spacje i podział na linie.
slip-brackets = Bardzo blisko. Sprawdź cudzysłowy i nawiasy.
slip-not-a-value = Wpisz gotową wartość tak, jak zapisałby ją Python, np. `7`, `True`, `"text"` lub `[1, 2]`.
slip-value = W tamtej chwili wartość jest inna. Prześledź program i zobacz, jak się zmienia.
slip-line = { $right ->
    [0] Pierwsza linia to nie to, co wypisuje program. Prześledź go krok po kroku.
    [one] Pierwsza linia się zgadza, ale w linii { $line } program wypisuje coś innego.
    [few] Pierwsze { $right } linie się zgadzają, ale w linii { $line } program wypisuje coś innego.
    [many] Pierwszych { $right } linii się zgadza, ale w linii { $line } program wypisuje coś innego.
   *[other] Pierwszych { $right } linii się zgadza, ale w linii { $line } program wypisuje coś innego.
}
slip-entry = Pierwsza pomyłka jest w wierszu { $row }, w kolumnie `{ $column }`. Oblicz linię { $line } jeszcze raz, biorąc wartości z wierszy powyżej.
slip-missing-entry = Na razie dobrze, ale w wierszu { $row } brakuje czegoś w kolumnie `{ $column }`.
slip-extra-entry = W kolumnie `{ $column }` jest więcej wpisów, niż wynika z programu.
slip-few-lines = Na razie dobrze, ale program wypisuje więcej.
slip-many-lines = Początek jest dobry, ale program wypisuje mniej linii.

## Handing in

hand-in = Oddaj pracę
name-title = Jak się nazywasz?
name-question = Wpisz imię i nazwisko tak, jak na liście klasy. Playtrace zapamięta je na następny raz.
name-label = Imię i nazwisko
name-go-on = Dalej
handed-in-title = Gotowe do oddania
handed-in = { $count ->
    [0] Nie masz jeszcze żadnych odpowiedzi, więc nie ma ich
    [one] Twoja odpowiedź jest
    [few] Twoje { $count } odpowiedzi są
    [many] Twoich { $count } odpowiedzi jest
   *[other] Twoich { $count } odpowiedzi jest
} w tym pliku, podpisanym: { $name }. Teraz przekaż go nauczycielowi.
    `{ $path }`
handed-in-other-name = Nazywam się inaczej

## Handing out

packed-title = Gotowe do rozdania
test-title = { $title } (sprawdzian)
test-cannot-grade = Ten kurs to sprawdzian, więc nie ma w nim nic do sprawdzania odpowiedzi. Użyj pełnego kursu, z którego go spakowano.
print-before-line = Tuż przed wykonaniem linii { $line }
print-during-run = W trakcie przebiegu
print-at-end = Na końcu przebiegu
print-key = { $title }: klucz odpowiedzi
print-notes = Notatki do strony „{ $page }”
draft = Nowe zadanie
draft-title = Tytuł
draft-task = Treść
draft-students = Co robi uczeń
draft-function = Pisze funkcję { $name }
draft-program = Pisze cały program
draft-prediction = Przewiduje wynik
draft-examples = Przypadki
draft-examples-help = W każdej linii argumenty jednego wywołania albo (), gdy ich nie ma. Poprawne wyniki poda twoja funkcja.
draft-folder = Kurs
draft-course = Mój kurs
draft-chapter = Moje zadania
draft-starter = Tutaj napisz swój program.
draft-needs-examples = Podaj argumenty choć jednego wywołania.
draft-examples-unsound = Jeden z przypadków nie składa się z wartości Pythona.
draft-unsound = Program ma błąd składni.
draft-cannot-list = Nie udało się dodać zadania do listy w { $file }.
draft-no-sketch = Szkic nie może być zadaniem, bo rysunki nie są sprawdzane.
draft-added = Tak zobaczą je uczniowie. Podpowiedzi i kolejne przypadki dodasz w `{ $path }`.

## A class

class = Twoja klasa
class-invitation = Wybierz folder lub plik zip z pracami uczniów z kursu „{ $course }” albo przeciągnij go do tego okna. Po pobraniu nie trzeba w nim nic zmieniać.
class-choose-folder = Wybierz folder
class-choose-zip = Wybierz plik zip
class-checking = Sprawdzam odpowiedzi: { $done } z { $total }
class-students = { $count ->
    [one] 1 uczeń
   *[other] { $count } uczniów
}
class-summary = { $students ->
    [one] 1 uczeń
   *[other] { $students } uczniów
}: zaliczono { $passed } z { $answered } odpowiedzi.
class-total = Zaliczono { $passed } z { $answered }. Podpowiedzi: { $hints }. Odkryte rozwiązania: { $solutions }.
class-help-used = Podpowiedzi: { $hints }. Odkryte rozwiązania: { $solutions }.
class-help = Kliknij znaczek, by prześledzić odpowiedź, lub sumę zadania, by zobaczyć błędy. Kropka oznacza użycie pomocy.
class-student = Uczeń
class-exercise = Zadanie
class-together = Razem
class-passed = Zaliczone
class-answered = Odpowiedzi
class-hints = Podpowiedzi
class-solutions = Odkryte rozwiązania
class-missing = Nic nie oddano
class-mistakes = Najczęstsze błędy
class-none-wrong = Nie ma tu błędnych odpowiedzi.
class-more-groups = Kliknij sumę zadania, by zobaczyć resztę.
class-project = Pokaż na projektorze
class-predicted = { $task } Ktoś odpowiedział: `{ $answer }`.
class-identical = Identyczne odpowiedzi
class-identical-why = Mają tę samą treść. Przy krótkich odpowiedziach to często przypadek.
class-twins = Te odpowiedzi mają tę samą treść, co przy krótkich bywa przypadkiem: { $names }.
class-remarks = { $count ->
    [one] 1 uwaga
    [few] { $count } uwagi
    [many] { $count } uwag
   *[other] { $count } uwag
}
class-more-remarks = Pozostałe ({ $count }) są w zapisanych wynikach.
class-list = Lista klasy
class-again = Sprawdź znów
class-another = Inna klasa
class-save = Zapisz wyniki
class-with-commas = Dla arkusza, który oczekuje przecinków…
class-with-semicolons = Dla arkusza, który oczekuje średników…
class-results = Wyniki
class-saved = Wyniki, sumy, strona o klasie i informacja zwrotna dla każdego ucznia są w `{ $path }`.
class-nobody = W { $path } nie ma folderów uczniów ani oddanych prac
class-not-folder-or-zip = to ani folder, ani plik zip
class-list-empty = na liście klasy nie ma żadnych nazwisk
feedback-total = Twoje zaliczone odpowiedzi: { $passed } z { $answered }.
feedback-unanswered = Bez odpowiedzi: { $titles }
remark-refused = Nie otwarto { $path }: { $cause }.
remark-unreadable = Nie można odczytać { $path }: { $cause }.
remark-unmatched = Nie oceniono { $path }: nie pasuje do żadnego zadania z tego kursu.
remark-not-text = Nie oceniono { $path }: to ani plik Pythona, ani plik tekstowy.
remark-other-archive = Nie otwarto { $path }: obsługiwane są tylko archiwa zip. Rozpakuj ten plik na miejscu i sprawdź ponownie.
remark-several-exercises = Nie oceniono { $path }: nie wiadomo, którego z tych zadań dotyczy: { $exercises }.
remark-guessed = Plik { $path } uznano za odpowiedź do { $exercises }.
remark-superseded = { $path } to kolejna odpowiedź do { $exercise }, więc nie wiadomo, która się liczy. Oceniono { $graded }.
remark-nameless = Nie oceniono { $path }: nie wiadomo, czyja to praca. Umieść plik w folderze z imieniem i nazwiskiem ucznia.
remark-other-course = Plik { $path } oddano z innego kursu: { $course }.
remark-other-name = Plik { $path } liczy się jako praca osoby { $student }, ale jest podpisany: { $name }.
remark-namesakes = Kilka prac ma ten sam podpis: { $student }. Każda ma osobny wiersz.
remark-no-answers = { $student }: nie znaleziono odpowiedzi.
remark-not-listed = { $student }: tej osoby nie ma na liście klasy.
remark-missing = { $student } jest na liście klasy, ale nie ma oddanej pracy.
archive-too-large = zawiera ponad { $megabytes } MB, a to za dużo
archive-too-many = zawiera ponad { $most } { $most ->
    [one] plik
    [few] pliki
    [many] plików
   *[other] plików
}, a to za dużo
archive-too-deep = ma za dużo poziomów zagnieżdżenia
archive-outside = zawiera ścieżkę prowadzącą na zewnątrz: { $name }
archive-locked = wymaga hasła
archive-damaged = plik jest uszkodzony albo nie jest archiwum zip ({ $cause })

## Starting

start-failed = Nie udało się uruchomić Playtrace
start-no-display = nie można otworzyć okna: brak ekranu. { start-without-window } Żeby otworzyć okno, zaloguj się do pulpitu i stamtąd uruchom Playtrace; przez SSH połącz się poleceniem ssh -X.
start-no-graphics = nie można otworzyć okna: potrzebny jest OpenGL 2.1 lub nowszy, a ten komputer go nie udostępnia. { start-without-window }

    Poproś osobę, która opiekuje się komputerem, o zainstalowanie lub zaktualizowanie sterownika grafiki. W maszynie wirtualnej lub sesji zdalnej włącz akcelerację 3D. W Linuksie Mesa działa bez karty graficznej; w Debianie lub Ubuntu zainstaluj libgl1, libgl1-mesa-dri i libxkbcommon-x11-0.

    Komunikat systemu: { $cause }
start-without-window = Bez okna działają: playtrace run, trace, check i course list (zobacz --help).
start-close = Kliknij lub naciśnij klawisz, żeby zamknąć.

## Keeping work

cannot-save = nie można zapisać { $path }
cannot-read = nie można odczytać { $path }
cannot-move = nie można przenieść { $path }
nothing-exported = { $path } nie zawiera wyeksportowanej pracy
unsaved-strip = Twoje ostatnie zmiany nie są jeszcze zapisane. Playtrace próbuje dalej.
unsaved-title = Zamknąć bez zapisywania?
unsaved-question = Części twojej pracy nie udało się zapisać ({ $cause }). Jeśli teraz zamkniesz okno, ta część przepadnie. Możesz ją najpierw wyeksportować w inne miejsce, np. na pendrive.
unsaved-close = Zamknij i porzuć
closing-title = Zapisać projekt?
closing-question = Niektórych zmian nie ma jeszcze w folderze projektu. Będą tu na ciebie czekać, ale zabraknie ich w kopii folderu.
closing-save = Zapisz i zamknij
closing-later = Tylko zamknij
occupied-title = W tym folderze jest już czyjaś praca
occupied-question = Praca w { $path } pochodzi od innego ucznia albo z twojego innego komputera. Jeśli połączysz obie, nowsza wersja każdej odpowiedzi zastąpi starszą.
occupied-elsewhere = Wybierz inny folder…
occupied-combine = To moja praca: połącz
outdated-file = Plik `{ $name }` zmieniono też poza Playtrace. Cokolwiek wybierzesz, druga wersja zostanie zachowana.
outdated-data = Plik `{ $name }` został też zmieniony przez twój program lub inny edytor. Cokolwiek wybierzesz, druga wersja zostanie zachowana.
outdated-save-mine = Zapisz moją
outdated-take-file = Weź tę z pliku
outdated-original = W kursie jest nowa wersja tego programu, ale zasłaniają ją twoje zmiany. Jeśli weźmiesz nową, twoja zostanie zachowana.
outdated-keep-mine = Zostaw moją
outdated-take-new = Weź nową
outdated-compare = Porównaj
versions = Wcześniejsze wersje
versions-help = Gdy którąś przywrócisz, to, co jest teraz w edytorze, też zostanie zachowane.
versions-none = Ten program ich nie ma. Wersja trafia tutaj, gdy przywracasz oryginał.
versions-restore = Przywróć
versions-minutes = { $count ->
    [0] przed chwilą
    [one] minutę temu
    [few] { $count } minuty temu
    [many] { $count } minut temu
   *[other] { $count } minut temu
}
versions-hours = { $count ->
    [one] godzinę temu
    [few] { $count } godziny temu
    [many] { $count } godzin temu
   *[other] { $count } godzin temu
}
versions-days = { $count ->
    [one] dzień temu
   *[other] { $count } dni temu
}
browser-help = Ten komputer nie ma okna wyboru plików, więc wybierz tutaj albo wpisz ścieżkę.
browser-path = Ścieżka
browser-up = Folder wyżej

## Notices

notice-saved = Zapisano { $path }
notice-saved-several = Zapisano { $count } { $count ->
    [one] plik
    [few] pliki
    [many] plików
   *[other] plików
}
notice-saved-beside = Zapisano. Druga wersja leży obok twojego pliku jako { $name }.
notice-choose-version = Jeszcze nie zapisano. Najpierw wybierz wersję nad kodem.
notice-version-kept = Twoja wersja jest zachowana. Przywrócisz ją zegarem nad kodem.
notice-other-window = Inne okno zmieniło { $file }. Tamtą wersję zachowano jako { $kept }.
notice-damaged = Plik { $path } jest uszkodzony ({ $cause }). Odłożono go jako { $aside }.
notice-always-saved = Twoja praca zapisuje się na bieżąco.
notice-no-project = Własne pliki ma tylko projekt. Najpierw wybierz w menu Nowy projekt.
notice-shared = Zapisano { $path } z { $count } { $count ->
    [one] plikiem
   *[other] plikami
} w środku. Znajomi mogą przeciągnąć go do swojego okna Playtrace i zagrać.
notice-not-saved = Nie zapisano: folderu projektu już nie ma.
notice-no-name = Najpierw ustaw kursor na nazwie.
notice-no-definition = Nie znaleziono definicji { $name }.
notice-no-program = Najpierw otwórz stronę lub program.
notice-replay-edited = Przebieg jest taki, jak go zapisano. W edytorze jest kod z twoimi zmianami.
notice-replay-differs = Ta powtórka już się nie zgadza: program wypisuje i rysuje co innego niż wtedy, gdy ją zapisano. Inna wersja Playtrace mogła go wykonać inaczej.
notice-run-first = Najpierw uruchom program.
notice-notes-on = Strony pokazują teraz notatki dla nauczyciela, ale nigdy na projektorze.
notice-notes-off = Notatki dla nauczyciela są ukryte.
notice-nothing-to-pack = Najpierw otwórz folder kursu.
notice-mend-first = Napraw błędy w kursie, zanim go spakujesz.
notice-exported = Wyeksportowano twoje postępy, w tym { $count ->
    [one] 1 odpowiedź lub zmianę
    [few] { $count } odpowiedzi i zmiany
    [many] { $count } odpowiedzi i zmian
   *[other] { $count } odpowiedzi i zmian
}.
notice-imported = Zaimportowano postępy, w tym { $count ->
    [one] 1 nowszą odpowiedź lub zmianę
    [few] { $count } nowsze odpowiedzi i zmiany
    [many] { $count } nowszych odpowiedzi i zmian
   *[other] { $count } nowszych odpowiedzi i zmian
}.
notice-pinned = Przypięto: { $name }. Otwórz lub zmień program, a potem wybierz Porównaj.
notice-nothing-to-compare = Zmień ten program albo przypnij inny, a potem porównaj.
notice-motion-off = Animacje są wyłączone.
notice-motion-on = Animacje są włączone.
notice-no-reload = Kurs nie będzie się sam odświeżać: { $cause }

## Explanations: any error

cause-on-purpose = Program celowo zgłosił ten błąd. Cofnij się i zobacz, co do tego doprowadziło.
cause-stopped = Program zatrzymał się na tej linii. Cofnij się i zobacz, jakie wartości do tego doprowadziły.
cause-here = Tutaj { $facts }.
cause-meant = Czy chodziło ci o `{ $near }`?
cause-lookalike = Wpisany znak `{ $typed }` to { $name } i tylko wygląda jak `{ $meant }`. Wpisz go jeszcze raz.
cause-none-from-call = `None` często pochodzi z funkcji bez `return` albo z metody takiej jak `sort` czy `append`.
cause-none-in-cell = W `{ $cell }` jest tutaj `None`. Sprawdzaj to, zanim użyjesz tej wartości.
cause-never-called = `{ $function }` to sama funkcja, bo nie została wywołana. Napisz `{ $function }()`.
cause-forgot-call = Może brakuje nawiasów `()`, które ją wywołują?
cause-text-to-number = `int(...)` zamienia tekst na liczbę.
cause-input-is-text = `input()` zawsze daje napis; `int(...)` zamienia go na liczbę.

## Explanations: errors known only by their type

cause-any-index = Indeks wychodzi poza listę lub napis. Liczymy od 0, więc ostatni indeks jest o jeden mniejszy od długości.
cause-any-key = Tego, czego szukasz, nie ma w słowniku lub zbiorze. Sprawdź najpierw przez `in`.
cause-any-type = Któraś wartość jest innego typu, niż potrzebuje ta linia. Cofnij się i przyjrzyj każdej z nich.
cause-any-value = Któraś wartość ma dobry typ, ale ta linia i tak nie może jej użyć.
cause-assertion = Warunek po `assert` był fałszywy.
cause-exhausted = `next` ma podać kolejny element, ale żaden już nie został.
cause-overflow = Ta liczba jest za duża do obliczeń.
cause-end-of-input = Program poprosił o dane, ale nie było już nic do wczytania.
cause-not-permitted = Program może tu czytać tylko pliki z własnego folderu i niczego nie zmienia na dysku.
cause-not-utf8 = Ten plik nie jest tekstem w UTF-8. Zapisz go ponownie w kodowaniu UTF-8.
cause-crash = Zatrzymał się sam Python. Wszystko do tej chwili nadal możesz prześledzić.
cause-exit = Program sam się zakończył i zgłosił niepowodzenie.

## Explanations: endings

cause-finished = Program się zakończył.
cause-failed = Program zakończył się błędem.
cause-step-limit = Program osiągnął limit nagrywanych kroków. Czy jakaś pętla nigdy się nie kończy?
cause-time-limit = Programowi zabrakło czasu. Czy jakaś pętla nigdy się nie kończy?
cause-memory-limit = Programowi zabrakło pamięci. Czy coś ciągle rośnie albo jakaś liczba jest ogromna?
cause-output-limit = Program osiągnął limit wypisywanego tekstu. Czy wypisuje go w pętli, która nigdy się nie kończy?
cause-was-stopped = Program został zatrzymany.

## Explanations: indices and keys

cause-nothing-to-take = { $subject } nie ma żadnych elementów, więc nie ma czego wziąć. Sprawdzaj to wcześniej.
cause-too-few-for-format = W tekście jest więcej miejsc `{"{}"}` niż wartości podanych do `format`.
cause-no-such-item = { $length ->
    [0] `{ $list }` nie ma żadnych elementów, a prosisz o indeks { $asked }.
    [one] `{ $list }` ma 1 element, o indeksie 0, a prosisz o { $asked }.
    [few] `{ $list }` ma { $length } elementy, o indeksach od 0 do { $last }, a prosisz o { $asked }.
    [many] `{ $list }` ma { $length } elementów, o indeksach od 0 do { $last }, a prosisz o { $asked }.
   *[other] `{ $list }` ma { $length } elementów, o indeksach od 0 do { $last }, a prosisz o { $asked }.
}
cause-no-such-character = { $length ->
    [0] `{ $text }` nie ma żadnych znaków, a prosisz o indeks { $asked }.
    [one] `{ $text }` ma 1 znak, o indeksie 0, a prosisz o { $asked }.
    [few] `{ $text }` ma { $length } znaki, o indeksach od 0 do { $last }, a prosisz o { $asked }.
    [many] `{ $text }` ma { $length } znaków, o indeksach od 0 do { $last }, a prosisz o { $asked }.
   *[other] `{ $text }` ma { $length } znaków, o indeksach od 0 do { $last }, a prosisz o { $asked }.
}
cause-assigning-cannot-grow = Przypisanie nie wydłuży listy; zrobi to `append`.
cause-no-such-key = `{ $dictionary }` nie ma klucza `{ $key }`.
cause-key-of-other-type = Ma `{ $other }`, ale napis i liczba to różne klucze.
cause-its-keys = { $count ->
    [0] Ten słownik jest pusty.
    [one] Jego jedyny klucz to { $keys }.
   *[other] Jego klucze to { $keys }.
}
cause-some-of-its-keys = Jego klucze to między innymi { $keys }.

## Explanations: names, attributes and modules

cause-needs-global = Ta funkcja przypisuje coś do `{ $name }`, więc ma własną zmienną `{ $name }`, na razie bez wartości. Żeby zmienić tę spoza funkcji, napisz najpierw `global { $name }`.
cause-hides-global = To tworzy w funkcji nową zmienną `{ $name }`, której nic nie używa. Żeby zmienić tę spoza funkcji, napisz najpierw `global { $name }`.
cause-compares-only = `==` tylko pyta, czy dwie rzeczy są równe, więc ta linia niczego nie zmienia. Żeby przypisać wartość, użyj jednego `=`.
cause-misspelt-handler = Nic nie wywołuje funkcji `{ $name }`. Zostanie wywołana automatycznie tylko wtedy, gdy nazwiesz ją dokładnie `{ $meant }`.
cause-no-value-in-call = `{ $name }` nie ma jeszcze wartości: linia, która ją nadaje, nie wykonała się w tym wywołaniu.
cause-in-module = `{ $name }` jest w module `{ $module }`. Po `import { $module }` napisz `{ $module }.{ $name }`.
cause-not-python = W Pythonie nie ma `{ $foreign }`. Napisz `{ $python }`.
cause-nothing-to-add-to = `{ $name }` nie ma wartości, do której można by dodać. Nadaj najpierw wartość początkową, np. `{ $name } = 0`.
cause-gap = Tę lukę trzeba jeszcze uzupełnić.
cause-unsupported = `{ $name }` należy do { $library }, ale Playtrace tego nie obsługuje.
cause-not-imported = `{ $name }` to moduł. Napisz najpierw `import { $name }` na początku programu.
cause-from-python2 = `{ $name }` pochodzi z Pythona 2. Użyj `{ $now }`.
cause-needs-self = Nie ma tu zmiennej `{ $name }`. Czy chodziło ci o `self.{ $name }`?
cause-set-elsewhere = `{ $name }` dostaje wartość w linii { $line }, ale ta linia się nie wykonała albo jest w innej funkcji.
cause-set-later = Używasz nazwy `{ $name }`, zanim linia { $line } nada jej wartość. Python wykonuje kod z góry na dół.
cause-misspelt = Nic nie nazywa się `{ $name }`. Czy chodziło ci o `{ $near }`? Pisownia i wielkość liter muszą się zgadzać.
cause-unknown-name = Nic jeszcze nie nazywa się `{ $name }`. Najpierw nadaj tej nazwie wartość, a jeśli to ma być tekst, ujmij go w cudzysłów.
cause-unknown-exception = Nie ma wyjątku o nazwie `{ $name }`. Zgłoś taki, który Python zna, np. `ValueError`.
cause-read-only = `{ $property }` to właściwość, którą można odczytać, ale nie ustawić.
cause-class-itself = `{ $class }` to sama klasa, a ona nie ma `{ $wanted }`. Czy chodziło ci o obiekt utworzony przez `{ $class }(...)`?
cause-not-in-module = W module `{ $module }` nie ma niczego o nazwie `{ $wanted }`.
cause-check-spelling = Sprawdź pisownię i wielkość liter.
cause-hidden-module = Twój plik `{ $module }.py` zasłania moduł Pythona `{ $module }`, więc `import { $module }` wczytuje twój plik. Zmień jego nazwę.
cause-no-attribute = { $subject } to { $kind }, więc nie ma `{ $wanted }`.
cause-use = Użyj `{ $code }`.
cause-key-not-attribute = Żeby sięgnąć po klucz, napisz `["{ $key }"]`.
cause-assign-to-key = Żeby coś dodać, przypisz wartość do klucza.
cause-field-not-set = Linia, która ustawia `self.{ $field }`, nie wykonała się dla tego obiektu.
cause-missing-super = Może brakuje wywołania `super().__init__()`?
cause-unchangeable = Takiej wartości nie da się zmienić, a listę tak.
cause-no-such-module = Nie ma modułu `{ $name }`.
cause-unavailable = Moduł `{ $name }` nie jest tu dostępny. Możesz importować pliki leżące obok programu oraz te standardowe moduły, które nie potrzebują sieci, procesów ani okien.

## Explanations: values of the wrong kind

cause-cannot-join = Python nie umie połączyć tych wartości: jedna to { $left }, a druga to { $right }.
cause-cannot-compare = Python nie umie porównać tych wartości: jedna to { $left }, a druga to { $right }.
cause-cannot-operate = Python nie umie użyć `{ $operator }` na tych wartościach: jedna to { $left }, a druga to { $right }.
cause-cannot-order = Python nie wie, jak uporządkować dwa obiekty `{ $class }`. Porównaj któryś z ich atrybutów albo podaj `key=`.
cause-join-or-add = Żeby je połączyć, użyj f-stringa albo `str(...)` na liczbie; żeby je dodać, użyj `int(...)` na tekście.
cause-append-one = Żeby dodać jeden element, użyj `append`.
cause-repeat-whole = Napis lub listę można powtórzyć tylko całkowitą liczbę razy.
cause-raise-needs-exception = `raise` potrzebuje wyjątku, np. `ValueError("what went wrong")`.
cause-remainder-of-text = `%` daje resztę z dzielenia tylko dla liczb.
cause-only-text-in-text = W napisie można szukać tylko napisu.
cause-needs-list = Ta funkcja potrzebuje listy, a podana wartość to { $kind }. Listę zrobisz przez `list(...)`.
cause-index-not-whole = Indeks musi być liczbą całkowitą.
cause-slash-gives-decimal = `/` zawsze daje liczbę zmiennoprzecinkową; `//` daje całkowitą.
cause-row-and-column = Żeby podać wiersz i kolumnę, napisz `[i][j]`.
cause-not-subscriptable = { $subject } to { $kind }, więc nie da się stąd nic wybrać przez `[ ]`.
cause-call-needs-round = Wywołanie wymaga nawiasów okrągłych.
cause-items-fixed = { $subject } to { $kind }, więc elementów nie da się zmieniać. Zbuduj nową wartość albo użyj listy.
cause-not-callable = { $subject } to { $kind }, a nie funkcja.
cause-pick-needs-square = Żeby wybrać element, użyj nawiasów kwadratowych.
cause-name-inside-module = Po kropce podaj nazwę funkcji z tego modułu.
cause-name-taken = Może zmienna zajęła nazwę funkcji albo przed `(` brakuje operatora?
cause-missing-arguments = `{ $function }` potrzebuje wartości dla { $names }, a w wywołaniu jej brakuje.
cause-call-on-object = Wywołaj tę metodę na obiekcie, a nie na klasie.
cause-too-many-arguments = `{ $function }` przyjmuje { $takes } { $takes ->
    [one] argument
    [few] argumenty
    [many] argumentów
   *[other] argumentów
}, a dostaje { $given }.
cause-missing-self = Metoda dostaje też swój obiekt: może w jej `def` brakuje `self`?
cause-object-counts = Sam obiekt też liczy się jako argument.
cause-wrong-number-for = `{ $function }` dostaje złą liczbę wartości.
cause-wrong-number = To wywołanie ma w nawiasach złą liczbę wartości.
cause-only-text = `{ $function }` przyjmuje tylko tekst.
cause-make-text = Użyj `str(...)` albo f-stringa.
cause-no-such-parameter = `{ $function }` nie ma parametru o nazwie `{ $name }`.
cause-no-arguments = `{ $function }` nie przyjmuje argumentów. Jeśli to twoja klasa, sprawdź, czy `__init__` ma po dwa podkreślenia z każdej strony.
cause-cannot-unpack = Po lewej jest kilka nazw, a po prawej tylko { $kind }.
cause-plus-equals-joins = `+=` dołącza do listy inną listę. Żeby dodać jeden element, użyj `append`.
cause-not-iterable = To jest { $kind }, więc Python nie może przejść po kolejnych elementach.
cause-count-with-range = Żeby liczyć do jakiejś liczby, użyj `range(...)`.
cause-no-length = `len` liczy elementy, a { $kind } ich nie ma.
cause-needs-whole = Potrzebna jest liczba całkowita, a nie { $kind }.
cause-needs-number-not = Potrzebna jest liczba, a nie { $kind }.
cause-needs-number = Tu potrzebna jest liczba.
cause-divide-to-whole = `//` dzieli tak, że wychodzi liczba całkowita.
cause-count-with-len = Liczbę elementów poda `len(...)`.
cause-unhashable = Kluczem słownika lub elementem zbioru może być tylko coś, czego nie da się zmienić.
cause-tuple-for-list = Użyj krotki zamiast listy.
cause-join-only-text = `join` łączy tylko napisy.
cause-make-each-text = Najpierw użyj `str(...)` na każdym elemencie.
cause-must-return-text = `__str__` i `__repr__` muszą zwracać napis przez `return`, a nie go wypisywać.
cause-super-not-called = `super` trzeba najpierw wywołać: napisz `super().__init__(...)`.
cause-wrong-kind = Któraś wartość jest innego typu, niż potrzebuje ta linia.

## Explanations: unsuitable values

cause-division-by-zero = Nie można dzielić przez zero.
cause-data-too-deep = Jakieś dane są tu zagnieżdżone zbyt głęboko, żeby Python mógł je przetworzyć.
cause-endless-recursion = { $subject } wywołuje się wciąż od nowa, zanim skończą się wcześniejsze wywołania. Potrzebny jest przypadek bazowy, a każde wywołanie musi się do niego zbliżać.
cause-no-such-file = W folderze programu nie ma pliku `{ $name }`. Sprawdź pisownię i rozszerzenie.
cause-changed-in-loop = Pętla przechodzi po czymś, co w tym czasie urosło lub zmalało. Przejdź po kopii zrobionej przez `list(...)`.
cause-wrong-mode = Plik nie został otwarty w tym celu. Otwórz go z `"w"` lub `"a"` do zapisu, a z `"r"` do odczytu.
cause-not-digits = `int` potrzebuje tekstu złożonego z cyfr, a dostaje `{ $text }`.
cause-nothing-typed = Tekst jest pusty: może naciśnięto sam Enter?
cause-nothing-read = Może plik albo ta jego linia są puste? Otwarcie pliku z `"w"` czyści go, nawet jeśli nic nie zapiszesz.
cause-no-such-colour = Nie ma koloru o takiej nazwie. Użyj angielskiej nazwy, np. `"red"` lub `"sky blue"`, albo kodu, np. `"#ff8800"`.
cause-turtle-colour-range = U żółwia czerwony, zielony i niebieski mają wartości od 0 do 1. Żeby używać liczb do 255, wywołaj najpierw `colormode(255)`.
cause-colour-parts = Kolor to nazwa, np. `"red"`, albo czerwony, zielony i niebieski razem w nawiasach, np. `(255, 128, 0)`.
cause-no-such-shape = Żółw może mieć kształt `"turtle"`, `"arrow"`, `"circle"`, `"square"`, `"triangle"` lub `"classic"`. Żeby użyć obrazka, wywołaj najpierw `register_shape` z jego plikiem.
cause-no-such-asset = W folderze `{ $folder }` obok programu nie ma `{ $name }`. Sprawdź pisownię i to, czy plik jest w tym folderze.
cause-no-such-key-name = Klawisze mają nazwy takie jak `left`, `space`, `a` i `k_1`.
cause-needs-place = Położenie to dwie liczby: x i y.
cause-turtle-closed = Po `bye()` żółw nie może już nic zrobić.
cause-may-be-left-out = Sprawdź pisownię i wielkość liter. Jeśli są dobre: Playtrace ma tylko najczęściej używane części { $library }.
cause-no-json = Tekst nie zaczyna się od niczego, co `json` umie odczytać. Może jest pusty? Otwarcie pliku z `"w"` czyści go, nawet jeśli nic nie zapiszesz.
cause-use-float = Do liczb zmiennoprzecinkowych użyj `float`.
cause-not-decimal = `float` potrzebuje tekstu, który jest liczbą, z kropką zamiast przecinka, a dostaje `{ $text }`.
cause-too-many-values = Liczba nazw do wypełnienia to { $names }, a wartości jest więcej.
cause-too-few-values = Liczba nazw do wypełnienia to { $names }, a wartości jest mniej.
cause-loop-over-items = Żeby dostać klucze i wartości słownika, przejdź pętlą po jego `.items()`.
cause-empty-range = W tym zakresie nie ma żadnej liczby: pierwsza granica nie może być większa od drugiej.
cause-wrong-format = Ten format jest dla wartości innego typu; `.2f` i `d` potrzebują liczby.
cause-file-closed = Plik jest zamknięty. Pozostaje otwarty tylko wewnątrz swojego bloku `with`.
cause-not-among = W `{ $owner }` nie ma `{ $wanted }`.
cause-test-first = Sprawdź najpierw przez `in`.
cause-nothing-to-choose = Nie ma z czego wybierać.
cause-no-answer = Ta funkcja nie ma wyniku dla takiej liczby.

## Explanations: code that Python cannot read

cause-too-many-brackets = Nawiasy mogą mieć najwyżej 200 poziomów.
cause-defaults-last = Parametry z wartością domyślną umieść na końcu.
cause-global-first = `global` musi stać przed użyciem nazwy. Umieść je na początku funkcji.
cause-backslash = W napisie ukośnik wsteczny zaczyna znak specjalny. Napisz `/` lub `\\` albo dodaj `r` przed otwierającym cudzysłowem.
cause-def-needs-brackets = Po nazwie funkcji muszą być nawiasy okrągłe, nawet gdy nie ma ona parametrów.
cause-open-field = W tym f-stringu jest `{"{"}` bez `{"}"}`.
cause-missing-colon = Linia, która zaczyna blok, np. `if`, `for`, `while` lub `def`, musi kończyć się dwukropkiem.
cause-open-string = Ten napis ma cudzysłów otwierający, ale nie ma zamykającego. Jeśli w tekście jest apostrof, ujmij tekst w podwójny cudzysłów.
cause-never-closed = Ten nawias jest otwarty, ale nigdzie się nie zamyka.
cause-never-opened = Ten nawias zamyka coś, co nie zostało otwarte.
cause-wrong-bracket = Ten nawias jest innego rodzaju niż ten, który ma zamknąć.
cause-needs-indent = Po linii zakończonej dwukropkiem co najmniej jedna linia musi mieć wcięcie. Zrób wcięcie w liniach, które do niej należą.
cause-stray-indent = Ta linia ma wcięcie, choć poprzednia nie zaczyna bloku. Wyrównaj ją z sąsiednimi.
cause-odd-indent = Wcięcie tej linii nie pasuje do żadnego bloku powyżej. Używaj czterech spacji na każdy poziom.
cause-tabs-and-spaces = Jedne linie mają wcięcia z tabulatorów, a inne ze spacji. Wyglądają tak samo, ale Python nie umie ich porównać. Używaj samych spacji.
cause-single-equals = Jedno `=` nadaje nazwie wartość. Żeby porównać dwie wartości, napisz `==`.
cause-bad-target = Po lewej stronie `=` może stać tylko nazwa, element lub atrybut. Żeby porównać, napisz `==`.
cause-print-needs-brackets = `print` to funkcja, więc to, co ma wypisać, umieść w nawiasach okrągłych.
cause-side-by-side = Dwie wartości stoją obok siebie i nic ich nie rozdziela. Może brakuje przecinka, operatora albo cudzysłowu?
cause-digit-first = Nazwa nie może zaczynać się od cyfry. Żeby pomnożyć, napisz `*`.
cause-leading-zero = Liczba całkowita nie może zaczynać się od 0.
cause-return-outside = `return` działa tylko wewnątrz funkcji. Sprawdź wcięcie tej linii.
cause-jump-outside = `break` i `continue` działają tylko wewnątrz pętli. Sprawdź wcięcie tej linii.
cause-named-last = Gdy podasz jeden argument z nazwą, następne też muszą ją mieć.
cause-lone-try = Po bloku `try` musi być `except` lub `finally`, z takim samym wcięciem.
cause-prompt = `>>>` to znak zachęty powłoki Pythona, a nie część kodu. Usuń ten znak.
cause-foreign-comment = W Pythonie komentarz zaczyna się od `#`.
cause-pip = To polecenie dla terminala, a nie kod Pythona. Playtrace nie może instalować pakietów.
cause-foreign-function = W Pythonie funkcję definiuje się słowem `def`.
cause-declaration = Python nie potrzebuje żadnego słowa przed nową zmienną. Zacznij od jej nazwy.
cause-bare-elif = `elif` potrzebuje warunku. Dla wszystkich pozostałych przypadków napisz `else`.
cause-then = W Pythonie nie ma `then`. Zakończ warunek dwukropkiem.
cause-dotted-range = Żeby odliczać, napisz `range(start, stop)`.
cause-for-needs-in = Pętla `for` potrzebuje `in`, np. `for i in range(3):`.
cause-bang = W Pythonie pisze się `not`, a nie `!`.
cause-half-comparison = Po obu stronach `and` lub `or` musi być całe porównanie, np. `x > 1 and x < 5`.
cause-incomplete = Ta linia jest niedokończona.
cause-bad-entry = W słowniku każdy wpis to klucz, dwukropek i wartość.
cause-dash-in-name = Nazwa nie może zawierać `-`. Użyj `_`.
cause-stray-colon = Dwukropkiem kończy się tylko linia, która zaczyna blok. Usuń ten dwukropek.
cause-capital-keyword = Słowa kluczowe Pythona pisze się małymi literami. Napisz `{ $keyword }`.
cause-keyword-as-name = `{ $keyword }` to słowo kluczowe Pythona, więc nie może być nazwą zmiennej.
cause-space-in-name = Nazwa nie może zawierać spacji. Napisz `{ $name }`.
cause-else-with-condition = Po `else` nie podaje się warunku. Żeby sprawdzić kolejny, napisz `elif`.
cause-stray-clause = To `{ $keyword }` musi stać zaraz po bloku, do którego należy, i mieć takie wcięcie jak jego pierwsza linia.
cause-misspelt-keyword = Python nie zna słowa `{ $word }`. Czy chodziło ci o `{ $keyword }`?
cause-unreadable = Python przestał rozumieć tę linię przy `{ $at }`. Sprawdź, czy tuż przed tym miejscem czegoś nie brakuje albo nie jest za dużo.
cause-pasted-invisible = Jest tu niewidoczny znak ({ $code }), pewnie z wklejonego tekstu. Usuń ten znak.
cause-pasted-space = To jest { $name } ({ $code }), pewnie z wklejonego tekstu. Zamień ten znak na zwykłą spację.
cause-pasted-mark = `{ $typed }` to { $name } ({ $code }), pewnie z wklejonego tekstu. Zamień ten znak na `{ $meant }`.
cause-only-in-text = Python dopuszcza `{ $typed }` ({ $code }) tylko w napisie lub komentarzu.

## Explanations: their parts

fact = `{ $code }` ma wartość `{ $value }`
it-code = `{ $code }`
it-list = Lista
it-function = Funkcja
it-before-dot = Wartość przed kropką
it-before-square = Wartość przed `[`
it-before-round = Wartość przed `(`
type-whole = liczba całkowita
type-decimal = liczba zmiennoprzecinkowa
type-text = napis
type-truth = `True` lub `False`
type-nothing = `None`
type-dictionary = słownik
type-function = funkcja
type-list = lista
type-tuple = krotka
type-set = zbiór
type-range = zakres
type-module = moduł
type-object = obiekt klasy `{ $class }`
pasted-curly-quote = cudzysłów drukarski
pasted-no-break-space = twarda spacja
pasted-special-space = spacja specjalna
pasted-dash = myślnik
pasted-times = znak mnożenia
pasted-wide-bracket = nawias pełnej szerokości
pasted-wide-comma = przecinek pełnej szerokości
pasted-wide-colon = dwukropek pełnej szerokości
pasted-wide-mark = znak pełnej szerokości

## Steps

deed-enter = Wejdź do `{ $function }`
deed-enter-with = Wejdź do `{ $function }` z { $arguments }
deed-hand-back = `{ $function }` zwraca `{ $value }`
deed-raise = Zostaje zgłoszony błąd: `{ $error }`
deed-call = Wywołaj `{ $function }`
deed-next-turn = Następny obrót: `{ $target }` dostaje wartość `{ $item }`
deed-no-items-left = Nie ma więcej elementów, więc pętla się kończy
deed-loop-goes-on = Warunek jest prawdziwy, więc pętla wykonuje obrót
deed-loop-ends = Warunek jest fałszywy, więc pętla się kończy
deed-block-runs = Warunek jest prawdziwy, więc jego blok się wykonuje
deed-block-skipped = Warunek jest fałszywy, więc jego blok jest pomijany
deed-define-function = Zdefiniuj funkcję `{ $name }`; wykona się dopiero po wywołaniu
deed-define-class = Zdefiniuj klasę `{ $name }`
deed-import = Zaimportuj `{ $names }`
deed-break = Wyjdź z pętli
deed-continue = Przeskocz do następnego obrotu pętli
deed-pass = Nic nie rób
deed-try = Spróbuj wykonać blok, a w razie błędu przechwyć go
deed-set = { $more ->
    [0] Ustaw { $place } na `{ $value }`
   *[other] Ustaw { $place } na `{ $value }` (i jeszcze { $more })
}
deed-write = { $more ->
    [0] Zapisz `{ $value }` { $place }
   *[other] Zapisz `{ $value }` { $place } (i jeszcze { $more })
}
deed-read = Odczytaj wartość { $place }: `{ $value }`
deed-print = Wypisz `{ $text }`
deed-work-out-result = Oblicz, co zwrócić
deed-run-line = Wykonaj linię { $line }
deed-end = { $why }
location-name = `{ $name }`
location-key = pod kluczem `{ $key }`
location-in-set = w zbiorze
location-in-grid = w wierszu { $row }, kolumnie { $column }
location-index = pod indeksem { $index }

## The prompt, watches and "what if"

prompt = Powłoka
prompt-close = Zamknij powłokę
prompt-hint = Wpisz kod, potem Enter
prompt-help = Wpisz wyrażenie, żeby zobaczyć jego wartość w tym kroku. Możesz wywoływać swoje funkcje; przebieg się nie zmieni. Wpisz przypisanie, np. `lives = 9`, żeby zobaczyć, co by było, gdyby.
prompt-help-plain = Wpisz coś w Pythonie, np. `2 ** 10`. Strzałka w górę przywraca wcześniejsze wpisy.
prompt-plain = Sam Python
prompt-step = Krok { $step }
prompt-end = Na końcu
prompt-in = { $step }, w { $function }
prompt-working = Obliczam…
prompt-stop = Przerwij obliczanie
prompt-stopped = Przerwano.
prompt-stopped-plain = Przerwano. Zmienne powłoki przepadły.
prompt-watch = Obserwuj
prompt-stop-when = Zatrzymaj, gdy prawda
prompt-unchanged = Przebieg się nie zmienił.
prompt-too-late = Przebieg się skończył. Wróć do wcześniejszego kroku i tam wypróbuj zmianę.
prompt-what-if = Kontynuuj z tą zmianą
watch-absent = tu nie ma wartości
watch-unknown = tak daleko nie śledzono
watch-meddles = zmienia program, więc nie da się tego obserwować
watch-plot = { $text } w całym przebiegu
what-if = A gdyby…
what-if-title = A gdyby { $statement }
what-if-compare = Porównaj
tab-lesson-run = Przebieg z lekcji

## Why: the questions

console-why = Kliknij, żeby zapytać dlaczego
sketch-why = Kliknij coś prawym przyciskiem, żeby zapytać dlaczego
editor-count = { $count ->
    [0] Linia { $line } ani razu się nie wykonała.
    [one] Linia { $line } wykonała się raz.
   *[other] Linia { $line } wykonała się { $times } razy.
} Kliknij, żeby zapytać dlaczego.
why-close = Zamknij odpowiedź
why-help = Kliknij zdanie, żeby przejść do tej chwili i zobaczyć przyczyny.
why-times = { $times } razy
why-searching = Szukam dalej wstecz…
why-nothing = Nie spowodowała tego żadna linia programu.
why-unfold = Pokaż przyczyny
why-fold = Ukryj przyczyny
why-point = Kliknij prawym przyciskiem wartość, wypisaną linię lub kształt, żeby zapytać dlaczego.
why-stale = Kod zmienił się po tym przebiegu. Naciśnij Powtórz i wtedy zapytaj.
why = Dlaczego?
why-is = Dlaczego `{ $name }` ma wartość `{ $value }`?
why-printed-this = Dlaczego wypisano `{ $text }`?
why-drawn-here = Dlaczego to jest w punkcie ({ $x }, { $y })?
why-this-error = Skąd ten błąd `{ $error }`?
why-never-ran = Dlaczego linia { $line } ani razu się nie wykonała?
why-did-run = Dlaczego linia { $line } się wykonała?
why-no-value = W tym kroku to nie ma wartości.
why-no-shape = Nic tam nie narysowano.
why-too-long-ago = To było zbyt dawno: tamte klatki zostały już usunięte.

## Why: the links. A $line is a number, or the result of why-line-of-file. A $code without backticks brings its own.

why-line-of-file = { $line } pliku { $file }
why-code = `{ $code }`
why-code-worked = `{ $code }`, czyli `{ $worked }`
why-repeats = { $count ->
    [2] Stało się to dwa razy.
   *[other] Stało się to { $times } razy.
}
why-earlier = Wcześniej: { $sentence }
why-constant = `{ $name }` ma wartość `{ $value }` od linii { $line }.
why-assigned = `{ $name }` ma wartość `{ $value }`, bo linia { $line } przypisała { $code }.
why-added = `{ $name }` ma wartość `{ $value }`, bo linia { $line } dodała `{ $by }` do `{ $old }`.
why-took = `{ $name }` ma wartość `{ $value }`, bo linia { $line } odjęła `{ $by }` od `{ $old }`.
why-worked-out = `{ $name }` ma wartość `{ $value }`, bo linia { $line } obliczyła `{ $worked }`.
why-taken = `{ $name }` ma wartość `{ $value }`, bo pętla w linii { $line } wzięła ją z `{ $code }`.
why-unpacked = `{ $name }` ma wartość `{ $value }`, bo linia { $line } rozpakowała ją z `{ $code }`.
why-alias = Od linii { $line } `{ $name }` i `{ $other }` to { $kind ->
    [list] jedna i ta sama lista
    [dict] jeden i ten sam słownik
    [set] jeden i ten sam zbiór
    [deque] jedna i ta sama kolejka
   *[other] jeden i ten sam obiekt `{ $kind }`
}.
why-holds = `{ $name }` to { $kind ->
    [list] lista
    [dict] słownik
    [set] zbiór
    [deque] kolejka
   *[other] obiekt `{ $kind }`
} z linii { $line }: `{ $code }`.
why-named = `{ $name }` ma wartość `{ $value }` od linii { $line }: `{ $code }`.
why-put = Linia { $line } wstawiła `{ $value }` do `{ $name }`: `{ $code }`.
why-grew = Linia { $line } dodała coś do `{ $name }`: `{ $code }`.
why-shrank = Linia { $line } usunęła coś z `{ $name }`: `{ $code }`.
why-changed = Linia { $line } zmieniła `{ $name }`: `{ $code }`.
why-made = Linia { $line } utworzyła { $kind ->
    [list] listę
    [dict] słownik
    [set] zbiór
    [deque] kolejkę
   *[other] obiekt `{ $kind }`
}: `{ $code }`.
why-made-with = `{ $name }` ma wartość `{ $value }`, odkąd linia { $line } utworzyła { $kind ->
    [list] listę
    [dict] słownik
    [set] zbiór
    [deque] kolejkę
   *[other] obiekt `{ $kind }`
}: `{ $code }`.
why-made-holding = Wartość `{ $value }` była już w środku, gdy linia { $line } utworzyła { $kind ->
    [list] listę
    [dict] słownik
    [set] zbiór
    [deque] kolejkę
   *[other] obiekt `{ $kind }`
}: `{ $code }`.
why-passed = `{ $name }` ma wartość `{ $value }`, bo linia { $line } wywołała `{ $function }` z argumentem { $code }.
why-passed-object = `{ $name }` to { $kind ->
    [list] lista, którą
    [dict] słownik, który
    [set] zbiór, który
    [deque] kolejka, którą
   *[other] obiekt `{ $kind }`, który
} linia { $line } przekazała do `{ $function }` jako `{ $code }`.
why-given = `{ $name }` ma wartość `{ $value }`, bo linia { $line } wywołała `{ $function }` z takim argumentem.
why-default = `{ $name }` ma domyślną wartość `{ $value }`, bo linia { $line } wywołała `{ $function }` bez tego argumentu.
why-returned = Funkcja `{ $function }` dała `{ $value }`, bo linia { $line } zwróciła { $code }.
why-returned-object = Funkcja `{ $function }` dała { $kind ->
    [list] listę, którą
    [dict] słownik, który
    [set] zbiór, który
    [deque] kolejkę, którą
   *[other] obiekt `{ $kind }`, który
} zwróciła linia { $line }: `{ $code }`.
why-returned-constant = Funkcja `{ $function }` dała `{ $value }`, bo to właśnie zwróciła linia { $line }.
why-no-return = Funkcja `{ $function }` dała `None`, bo doszła do końca bez `return`.
why-called = Funkcja `{ $function }` się wykonała, bo wywołała ją linia { $line }.
why-ran-because = Linia { $line } się wykonała, bo { $reason }.
why-went-on-because = Program poszedł dalej, bo { $reason }.
why-true = warunek `{ $code }` był prawdziwy
why-false = warunek `{ $code }` był fałszywy
why-as-in = { $reason }: `{ $worked }`
why-more-items = pętla w linii { $line } znalazła kolejny element w `{ $code }`
why-no-more-items = pętla w linii { $line } nie znalazła więcej elementów w `{ $code }`
why-matched = linia { $line } dopasowała { $code }
why-raised = Linia { $line } zgłosiła `{ $error }`.
why-used = Linia { $line } wywołała { $code }.
why-ran = Wykonała się linia { $line }: `{ $code }`.
why-left = Linia { $line } przerwała blok przed końcem: `{ $code }`.
why-printed = Wypisała to linia { $line }: `{ $code }`.
why-drawn = Narysowała to linia { $line }: { $code }.
why-typed = Wpisano `{ $text }`, gdy linia { $line } poprosiła o dane.
why-random = Linia { $line } wylosowała liczbę.
why-clock = Linia { $line } odczytała zegar.
why-file = Linia { $line } odczytała plik `{ $name }`.
why-key-down = W klatce { $frame } naciśnięto klawisz `{ $key }`.
why-key-up = W klatce { $frame } puszczono klawisz `{ $key }`.
why-click = W klatce { $frame } kliknięto w punkcie { $point }.
why-wheel = W klatce { $frame } obrócono kółko myszy.
why-pointer = W klatce { $frame } kursor myszy przesunął się do { $point }.
why-frame-count = `frameCount` liczy klatki, a to była klatka { $frame }.
why-altered = To twoja zmiana, zrobiona na próbę: `{ $code }`.
why-forgotten = Reszta działa się przed klatką { $frame }, zbyt dawno, żeby ją pokazać.
why-skipped = Linia { $line } ani razu się nie wykonała, bo { $reason }.
why-never-true = { $count ->
    [one] warunek `{ $code }` był fałszywy
    [2] warunek `{ $code }` oba razy był fałszywy
   *[other] warunek `{ $code }` był fałszywy za każdym razem ({ $times } razy)
}
why-never-false = { $count ->
    [one] warunek `{ $code }` był prawdziwy
    [2] warunek `{ $code }` oba razy był prawdziwy
   *[other] warunek `{ $code }` był prawdziwy za każdym razem ({ $times } razy)
}
why-always-empty = w `{ $code }` nie było żadnych elementów
why-never-chosen = linia { $line } nigdy do niej nie doprowadziła
why-never-called = nigdy nie wywołano `{ $function }`
why-no-error = w bloku `try` z linii { $line } nie wystąpił taki błąd
why-never-past = program nigdy nie minął linii { $line }
why-never-begun = program nigdy nie doszedł tak daleko
why-nearest = Najmniej brakowało, gdy linia { $line } sprawdziła { $code }.
why-last-tested = Linia { $line } sprawdziła { $code }.
why-in-frame = To było w klatce { $frame }.

## Faults in a course, for its author. Each follows a file and a line, so it starts in lower case and has no full stop.

fault-warning = ostrzeżenie: { $fault }
fault-stray = nic w kursie nie używa tego pliku
course-unreadable = nie można odczytać kursu { $path }
course-not-one = { $path } nie jest kursem: nie zawiera lessons/course.yaml
course-too-many-files = kurs ma ponad { $most } { $most ->
    [one] plik
    [few] pliki
    [many] plików
   *[other] plików
}
course-too-deep = { $path } leży głębiej niż { $most } { $most ->
    [one] folder
    [few] foldery
    [many] folderów
   *[other] folderów
}
course-too-large = kurs ma ponad { $most } MB
fault-link-outside = ten link prowadzi poza folder kursu
fault-over-50-mb = ten plik ma ponad 50 MB
fault-unreadable = nie da się tego odczytać
fault-missing = brakuje { $file }
fault-over-2-mb = ten plik ma ponad 2 MB
fault-bad-name = `{ $name }` nie jest poprawną nazwą: użyj małych liter, cyfr, - i _
fault-id-twice = identyfikator `{ $id }` występuje dwa razy
fault-view-needs = ten widok wymaga `{ $key }`
fault-bad-path = `{ $path }` nie jest ścieżką taką jak board[1][j] lub hero.x
fault-format = ta wersja Playtrace czyta format { $known }, a nie { $format }; może odczyta go nowsza
fault-term-twice = w słowniczku jest już `{ $term }`
fault-empty-title = tytuł jest pusty
fault-no-pages = rozdział musi mieć co najmniej jedną stronę
fault-no-title = strona zaczyna się od tytułu w postaci `# Title`
fault-unlisted-exercise = `{ $name }` nie ma wśród zadań tej strony w chapter.yaml
fault-method-without-code = `ban`, `recursion` i `steps` dotyczą zadań, w których pisze się kod
fault-options = zadanie wyboru wymaga co najmniej dwóch opcji, w tym dokładnie jednej z `right: true`
fault-no-reason = ta opcja wymaga `reason`
fault-option-id = identyfikator `{ $id }` można pomylić z inną opcją
fault-no-columns = tabela śledzenia wymaga `columns`
fault-prediction-keys = predict-value wymaga `at` oraz albo ścieżki w `value`, albo `cell` i ścieżki w `of`
fault-no-function = zadanie z funkcją wymaga `function`
fault-no-gap = nie ma żadnej luki; każdą oznacz przez { $gap }
fault-other-lines = to nie są linie rozwiązania
fault-bad-ban = nie można zakazać `{ $name }`: podaj samą nazwę, np. `index`, albo jedno ze słów { $keywords }
fault-image-on-web = `{ $source }` jest w internecie; umieść obrazek w folderze kursu
fault-image-outside = `{ $source }` leży poza folderem kursu
fault-not-image = { $path } nie jest obrazkiem PNG, JPEG ani GIF
fault-no-term = w słowniczku nie ma `{ $term }`
fault-no-page = nie ma strony ani zadania `{ $id }`
fault-bad-link = `{ $target }` nie jest linkiem zaczynającym się od at:, line:, cell:, term:, page: lub https:
fault-link-as-text = link wyświetla się tu jako tekst; umieść jego cel między < i >, a w środku pisz \< lub \>
fault-bad-key = `{ $text }` to nie klatka (od 1) i klawisz, np. `5:w` lub `5:LEFT`
fault-bad-click = `{ $text }` to nie klatka (od 1) i położenie, np. `5:120,80`
fault-built-in-keys = wbudowana strona przyjmuje tylko klucz `exercises`
fault-built-in-exercise = wbudowana strona `{ $id }` nie ma zadania `{ $name }`
fault-no-built-in = { $what ->
    [chapter] nie ma wbudowanego rozdziału `{ $id }`
   *[page] nie ma wbudowanej strony `{ $id }`
}
fault-meant = { $fault }; czy chodziło o `{ $near }`?
fault-see-list = { $fault }; wszystkie pokaże `playtrace course list`
fault-unknown-word = { $what ->
    [key] nieznany klucz `{ $word }`
   *[value] nieznana wartość `{ $word }`
}
fault-known-words = { $fault }; znane to { $known }
fault-tab = ta linia ma wcięcie z tabulatora; YAML wymaga spacji
fault-fence = usuń linie ``` wokół tekstu; to nie jest YAML
fault-comment = YAML uznaje ` #` za komentarz, więc ten tekst to tylko `{ $text }`; ujmij go w cudzysłów
fault-needs-quotes = { $message }; ujmij tekst w cudzysłów, jeśli zawiera `: ` lub zaczyna się od symbolu
fault-aliases = przez aliasy ten plik ma ponad { $most } MB
fault-its-program-fails = program zadania kończy się błędem { $kind }: { $message }
fault-endless = program zadania się nie kończy
fault-no-moment = chwila `{ $at }` nigdy nie następuje
fault-no-value-then = `{ $path }` nie ma wartości w chwili `{ $at }`
fault-not-one-cell = krok w chwili `{ $at }` musi w ten sposób użyć dokładnie jednej komórki `{ $path }`
fault-no-column = `{ $name }` nie jest zmienną ani warunkiem w programie zadania
fault-rows = tabela zadania ma { $count } { $count ->
    [one] wiersz
    [few] wiersze
    [many] wierszy
   *[other] wierszy
}, a powinna mieć od 1 do { $most }
fault-needs-input = program prosi o więcej danych, niż podaje `typed`
fault-fails = program kończy się błędem { $kind }: { $message }
fault-should-fail = program powinien zakończyć się błędem { $kind }, a kończy się normalnie
fault-no-line = żadna linia programu nie zawiera `{ $code }`
fault-no-value = `{ $path }` nigdy nie ma wartości
fault-not-printed = program nie wypisuje tych linii
fault-view-value = widok wskazuje `{ $path }`, a to nigdy nie ma wartości
fault-view-function = widok wskazuje funkcję `{ $name }`, której program nie definiuje
fault-wrong-is-right = `{ $wrong }` jest na liście błędnych odpowiedzi, a to odpowiedź poprawna
fault-solution-fails = rozwiązanie nie przechodzi sprawdzenia: { $message }
fault-uncomparable = rozwiązanie daje `{ $kind }`, czego nie da się porównać, więc przejdzie każdy taki wynik; wypróbuj go przez `call` lub `accept`
fault-solution-slow = samo rozwiązanie jest za wolne dla przypadków w `LARGE`
fault-starter-passes = kod początkowy przechodzi sprawdzenie
fault-mistakes-alike = ta pomyłka zachowuje się tak samo jak `{ $name }`
fault-mistake-passes = ta pomyłka przechodzi sprawdzenie
fault-mistake-unknown = ta pomyłka nie dostaje własnego komunikatu, tylko: { $message }
fault-in-game = po wstawieniu w miejsce funkcji z gry: { $message }
fault-untranslatable = klucz `{ $key }` nie jest odczytywany z tłumaczenia; usuń go
fault-unstamped = dodaj `{ $stamp }`, żeby dało się zauważyć zmianę oryginału
fault-outdated = plik { $original } zmienił się od czasu tłumaczenia; uaktualnij je, a potem wpisz `{ $stamp }`
fault-lacks-piece = { $piece } jest w oryginale, ale nie w tym tłumaczeniu
fault-extra-piece = { $piece } jest w tym tłumaczeniu, ale nie w oryginale
fault-other-block = tego bloku kodu nie ma w oryginale
fault-lacks-block = brakuje tu bloku kodu z oryginału: { $piece }
fault-no-original = w oryginale nie ma niczego, co odpowiadałoby `{ $key }`

## Packing a course

pack-prediction-kept = { $id } to zadanie na przewidywanie: uruchomienie jego programu zdradza odpowiedź
pack-prediction-lost = { $id } to zadanie na przewidywanie: pominięto jego program, więc i samo zadanie
pack-stray = nic w kursie nie używa tego pliku, więc go pominięto
pack-block = jeden z bloków kodu rozwiązuje tu { $id }, więc go pominięto
pack-not-text = { $file } nie jest tekstem w UTF-8
pack-solves = to rozwiązuje { $id }, więc zostało pominięte
pack-needs = to wymaga { $module }, więc też zostało pominięte
pack-function = pominięto tu funkcję, która rozwiązuje { $id }
pack-gives-away = to zdradza odpowiedź do { $id }, a nie da się tego pominąć
pack-borrowed = uczniowie mogą znaleźć odpowiedzi do { $id } we wbudowanym kursie
pack-faulty = spakowany kurs miałby błędy:
    { $faults }

## Files that cannot be used. Those that start with "it" follow the name of the file.

stored-stuck = plik { $path } jest uszkodzony i nie da się go odłożyć
stored-too-large = jest o wiele za duży
stored-newer = plik { $path } zapisała nowsza wersja Playtrace, więc ta go nie rusza
stored-damaged = plik { $path } jest uszkodzony
no-home = nie ma folderu domowego, w którym można zapisać postępy; ustaw PLAYTRACE_HOME
replay-over = plik ma ponad { $most } MB
replay-unreadable = nie można otworzyć powtórki { $path }
replay-damaged = plik jest uszkodzony
replay-newer = plik zapisała nowsza wersja Playtrace
replay-damaged-file = zapisana w środku kopia { $name } jest uszkodzona
text-malformed = linia { $line } nie jest tekstem w { $encoding }; zapisz plik w kodowaniu UTF-8
text-unknown-encoding = pierwsze linie podają nieznane kodowanie { $encoding }; zapisz plik w kodowaniu UTF-8
text-unwritable = znaku `{ $character }` nie ma w kodowaniu podanym w linii `coding` tego pliku; zmień je tam na utf-8
archive-entry-too-large = plik jest większy, niż podaje jego wpis w archiwum
python-not-started = Nie udało się uruchomić Pythona: { $error }
in-file = { $file }, linia { $line }: { $cause }
open-unknown = { $name } nie jest rozdziałem, stroną, zadaniem, programem ani powtórką
open-meant = { $fault }; czy chodziło o { $near }?

## Keys, as keyboards label them

key-ctrl = Ctrl
key-shift = Shift
key-space = Spacja
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
